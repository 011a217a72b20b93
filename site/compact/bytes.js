// The numbers of WebAssembly's binary format: https://webassembly.github.io/spec/core/binary/values.html

/** @param {Uint8Array} bytes */
export function reader(bytes) {
  let at = 0;
  return {
    done: () => at >= bytes.length,
    place: () => at,
    byte: () => bytes[at++],
    /** @param {number} length */
    take(length) {
      at += length;
      return bytes.subarray(at - length, at);
    },
    /** Passes over a LEB128 number. Its value is right if it is not negative and fits 31 bits. */
    number() {
      let value = 0;
      for (let shift = 0; shift === 0 || bytes[at - 1] & 0x80; shift += 7) value |= (bytes[at++] & 0x7f) << shift;
      return value;
    },
  };
}

/** @typedef {ReturnType<typeof reader>} Reader */

/**
 * Unsigned LEB128.
 * @param {number} value
 * @returns {number[]}
 */
export const encoded = (value) => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...encoded(value >> 7)]);

/**
 * Content that follows its length.
 * @param {Uint8Array} content
 */
export const sized = (content) => Buffer.concat([Uint8Array.from(encoded(content.length)), content]);
