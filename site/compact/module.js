// Makes Go's WebAssembly compress better, without changing what it does.
//
// Go's linker leaves out each run of eight zeros, which cuts the data into some 100,000 segments.
// The zeros would compress to nothing, but the segments' addresses do not compress at all.
// The format is at https://webassembly.github.io/spec/core/binary/modules.html#data-section

import { dropTraceTables } from "./traces.js";

const headerLength = 8;
const dataSection = 11;
const [i32Const, end] = [0x41, 0x0b];

/** @param {Uint8Array} bytes */
function reader(bytes, at = 0) {
  return {
    done: () => at >= bytes.length,
    /** @param {number} length */
    take(length) {
      at += length;
      return bytes.subarray(at - length, at);
    },
    /** Reads a LEB128 number that is not negative. */
    number() {
      let value = 0;
      for (let shift = 0; shift === 0 || bytes[at - 1] & 0x80; shift += 7) value |= (bytes[at++] & 0x7f) << shift;
      return value;
    },
  };
}

/**
 * Five bytes of LEB128, which read the same signed and unsigned.
 * @param {number} value
 */
const encoded = (value) => [0, 7, 14, 21].map((shift) => ((value >> shift) & 0x7f) | 0x80).concat(value >> 28);

/** @param {Uint8Array} section */
function oneSegment(section) {
  const input = reader(section);
  const segments = Array.from({ length: input.number() }, () => {
    const [memory, opcode] = input.take(2);
    const address = input.number();
    if (memory !== 0 || opcode !== i32Const || input.take(1)[0] !== end)
      throw new Error("unknown kind of data segment");
    return { address, data: input.take(input.number()) };
  });
  const image = Buffer.alloc(segments.reduce((top, { address, data }) => Math.max(top, address + data.length), 0));
  for (const { address, data } of segments) image.set(data, address);
  dropTraceTables(image);
  return Buffer.concat([Uint8Array.of(1, 0, i32Const, 0, end, ...encoded(image.length)), image]);
}

/**
 * The same module, with all its data in one segment, and only what it needs to run.
 * @param {Uint8Array} wasm
 */
export function compact(wasm) {
  const input = reader(wasm);
  const parts = [input.take(headerLength)];
  while (!input.done()) {
    const [id] = input.take(1);
    const section = input.take(input.number());
    const content = id === dataSection ? oneSegment(section) : section;
    parts.push(Uint8Array.of(id, ...encoded(content.length)), content);
  }
  return Buffer.concat(parts);
}
