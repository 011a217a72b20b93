// Even under -ldflags="-s -w", Go keeps tables that only stack traces read: source lines, inlined
// calls and arguments. They compress badly, and are a tenth of the download. Without them a trace
// still names its functions, and `emile replay` gives the rest.
//
// The layout is pcHeader and _func in Go's runtime package, and the indexes are in internal/abi.

/** Go changes the first four bytes whenever it changes the layout. A module with others is left whole. */
const signature = Uint8Array.of(0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8);

const header = { functionCount: 8, tables: 56, functions: 64 };
const record = {
  stack: 16,
  file: 20,
  line: 24,
  pcdataCount: 28,
  unit: 32,
  startLine: 36,
  funcdataCount: 43,
  pcdata: 44,
};

// WebAssembly has no asynchronous preemption, and so no use for the unsafe points either.
const unusedPcdata = Object.values({ unsafePoint: 0, inlineIndex: 2, argumentIndex: 3 });
const unusedFuncdata = Object.values({ inlineTree: 3, arguments: 5, liveArguments: 6 });
const [noPcdata, noFuncdata] = [0, 0xffffffff];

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
 * Takes the unused tables from one function's record, and returns the offsets of the others.
 * @param {Buffer} memory
 * @param {number} at
 */
function unlink(memory, at) {
  for (const field of [record.file, record.line, record.unit, record.startLine]) memory.writeUInt32LE(0, at + field);
  const pcdata = Array.from({ length: memory.readUInt32LE(at + record.pcdataCount) }, (_, i) => record.pcdata + 4 * i);
  for (const i of unusedPcdata) if (i < pcdata.length) memory.writeUInt32LE(noPcdata, at + pcdata[i]);
  const funcdata = at + record.pcdata + 4 * pcdata.length;
  for (const i of unusedFuncdata) {
    if (i < memory[at + record.funcdataCount]) memory.writeUInt32LE(noFuncdata, funcdata + 4 * i);
  }
  return [record.stack, ...pcdata]
    .map((field) => memory.readUInt32LE(at + field))
    .filter((offset) => offset !== noPcdata);
}

/**
 * Overwrites those tables with zeros. The collector's and the unwinder's stay where they are.
 * @param {Buffer} memory a Go program's, before it starts
 */
export function dropTraceTables(memory) {
  const start = memory.indexOf(signature);
  if (start < 0) return;
  const [tables, functions] = [header.tables, header.functions].map((at) => start + memory.readUInt32LE(start + at));
  const kept = Buffer.alloc(functions - tables);
  for (let i = 0; i < memory.readUInt32LE(start + header.functionCount); i++) {
    for (const offset of unlink(memory, functions + memory.readUInt32LE(functions + 8 * i + 4))) {
      memory.copy(kept, offset, tables + offset, endOfTable(memory, tables + offset));
    }
  }
  kept.copy(memory, tables);
}
