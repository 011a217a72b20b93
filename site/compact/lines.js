// Go keeps a table of source lines for stack traces, even under -ldflags="-s -w". It compresses
// badly, and is a twelfth of the download. Without it a trace still names each function, and
// `emile replay` gives the lines. The layout is pcHeader and _func in Go's runtime package.

/** Go changes the first four bytes whenever it changes the layout. A module with others is left whole. */
const signature = Uint8Array.of(0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8);

const header = { functionCount: 8, tables: 56, functions: 64 };
const record = { stackTable: 16, fileTable: 20, lineTable: 24, otherCount: 28, unit: 32, startLine: 36, others: 44 };

/**
 * A table is pairs of varints. It ends at a zero, except in the first place.
 * @param {Buffer} memory
 * @param {number} at
 */
function endOfTable(memory, at) {
  do {
    for (let varints = 0; varints < 2; at++) if (memory[at] < 0x80) varints++;
  } while (memory[at] !== 0);
  return at + 1;
}

/**
 * Overwrites the tables of files and lines with zeros. The runtime reads offset 0 as "unknown".
 * @param {Buffer} memory a Go program's, before it starts
 */
export function forgetLines(memory) {
  const start = memory.indexOf(signature);
  if (start < 0) return;
  const [tables, functions] = [header.tables, header.functions].map((at) => start + memory.readUInt32LE(start + at));
  const kept = Buffer.alloc(functions - tables);
  for (let i = 0; i < memory.readUInt32LE(start + header.functionCount); i++) {
    const at = functions + memory.readUInt32LE(functions + 8 * i + 4);
    for (const field of [record.fileTable, record.lineTable, record.unit, record.startLine]) {
      memory.writeUInt32LE(0, at + field);
    }
    // The collector and the unwinder need every other table.
    const others = Array.from({ length: memory.readUInt32LE(at + record.otherCount) }, (_, n) => record.others + 4 * n);
    for (const field of [record.stackTable, ...others]) {
      const offset = memory.readUInt32LE(at + field);
      if (offset) memory.copy(kept, offset, tables + offset, endOfTable(memory, tables + offset));
    }
  }
  kept.copy(memory, tables);
}
