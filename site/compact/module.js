// Makes Go's WebAssembly compress better, without changing what it does.
//
// Go's linker leaves out each run of eight zeros, which cuts the data into some 100,000 segments.
// The zeros would compress to nothing, but the segments' addresses do not compress at all.
// The format is at https://webassembly.github.io/spec/core/binary/modules.html#data-section

import { reader, sized } from "./bytes.js";
import { shortenJumps } from "./jumps.js";
import { dropTraceTables } from "./traces.js";

const headerLength = 8;
const [codeSection, dataSection] = [10, 11];
const [i32Const, end] = [0x41, 0x0b];

/** @param {Uint8Array} section */
function oneSegment(section) {
  const input = reader(section);
  const segments = Array.from({ length: input.number() }, () => {
    const [memory, opcode] = input.take(2);
    const address = input.number();
    if (memory !== 0 || opcode !== i32Const || input.byte() !== end) throw new Error("unknown kind of data segment");
    return { address, data: input.take(input.number()) };
  });
  const image = Buffer.alloc(segments.reduce((top, { address, data }) => Math.max(top, address + data.length), 0));
  for (const { address, data } of segments) image.set(data, address);
  dropTraceTables(image);
  return Buffer.concat([Uint8Array.of(1, 0, i32Const, 0, end), sized(image)]);
}

/**
 * The same module, with shorter jumps, all its data in one segment, and only what it needs to run.
 * @param {Uint8Array} wasm
 */
export function compact(wasm) {
  const input = reader(wasm);
  const parts = [input.take(headerLength)];
  while (!input.done()) {
    const id = input.byte();
    const section = input.take(input.number());
    const content = id === dataSection ? oneSegment(section) : id === codeSection ? shortenJumps(section) : section;
    parts.push(Uint8Array.of(id), sized(content));
  }
  return Buffer.concat(parts);
}
