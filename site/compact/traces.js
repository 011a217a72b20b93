// Even under -ldflags="-s -w", Go keeps tables that only stack traces read: source lines, inlined
// calls, arguments and names. They compress badly, and are an eighth of the download. Without them
// a trace still names our own functions, and `emile replay` gives the rest.
//
// The layout is pcHeader, _func and inlinedCall in Go's runtime package, with indexes from
// internal/abi. Tables are overwritten with zeros, so that everything else keeps its address.

/** Go changes the first four bytes whenever it changes the layout. A module with others is left whole. */
const signature = Uint8Array.of(0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8);

const header = { count: 8, names: 32, units: 40, pcdata: 56, functions: 64 };
const record = { name: 4, stack: 16, file: 20, line: 24, pcdata: 28, unit: 32, startLine: 36, funcdata: 43, lists: 44 };

// WebAssembly has no asynchronous preemption, and so no use for the unsafe points either.
const unusedPcdata = Object.values({ unsafePoint: 0, inlineIndex: 2, argumentIndex: 3 });
const inlineTree = 3;
const unusedFuncdata = Object.values({ inlineTree, arguments: 5, liveArguments: 6 });
const noFuncdata = 0xffffffff;

// The runtime recognises its own functions, and reflect's, by name. Generic ones spell out whole types.
const keptName = /^(runtime|internal\/runtime|reflect\.|main\.|emile\.example\/[^[]*$)/;

/** The addresses of a function's record, and of the offsets listed in it. @typedef {{at: number, pcdata: number[], funcdata: number[], end: number}} Func */

/**
 * @param {Buffer} memory
 * @param {number} at
 * @returns {Func}
 */
function readFunction(memory, at) {
  const [tables, objects] = [memory.readUInt32LE(at + record.pcdata), memory[at + record.funcdata]];
  const listed = Array.from({ length: tables + objects }, (_, i) => at + record.lists + 4 * i);
  const end = at + record.lists + 4 * listed.length;
  return { at, pcdata: listed.slice(0, tables), funcdata: listed.slice(tables), end };
}

/**
 * Blanks a region, but for the items that some fields point into it for.
 * @param {Buffer} memory
 * @param {[number, number]} region
 * @param {number[]} fields their addresses; offset 0 stands for no item
 * @param {(at: number) => number} endOf an item
 */
function keepOnly(memory, [from, to], fields, endOf) {
  const kept = Buffer.alloc(to - from);
  for (const offset of fields.map((field) => memory.readUInt32LE(field))) {
    if (offset) memory.copy(kept, offset, from + offset, endOf(from + offset));
  }
  kept.copy(memory, from);
}

/**
 * A table of pcdata is pairs of varints. It ends at a zero, except in the first place.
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
 * The objects of funcdata follow the last record, at an alignment that the header does not give.
 * It is the one at which every inline tree begins with padding and the offset of a name.
 * @param {Buffer} memory
 * @param {Func[]} functions
 * @param {number} names
 */
function blankInlineTrees(memory, functions, names) {
  /** @param {(kind: number) => boolean} wanted */
  const offsets = (wanted) =>
    new Set(functions.flatMap((f) => f.funcdata.filter((_, i) => wanted(i)).map((at) => memory.readUInt32LE(at))));
  const [trees, others] = [offsets((kind) => kind === inlineTree), offsets((kind) => kind !== inlineTree)];
  trees.delete(noFuncdata);
  /** @param {number} at */
  const isTree = (at) => memory.readUInt32LE(at) < 0x100 && memory[names + memory.readUInt32LE(at + 4) - 1] === 0;
  const base = [4, 8, 16, 32]
    .map((alignment) => Math.ceil(functions[functions.length - 1].end / alignment) * alignment)
    .find((base) => [...trees].every((offset) => isTree(base + offset)));
  const starts = [...new Set([...trees, ...others])].filter((offset) => offset !== noFuncdata).sort((a, b) => a - b);
  for (let i = 0; base && i + 1 < starts.length; i++) {
    if (!others.has(starts[i])) memory.fill(0, base + starts[i], base + starts[i + 1]);
  }
}

/** @param {Buffer} memory a Go program's, before it starts */
export function dropTraceTables(memory) {
  const start = memory.indexOf(signature);
  if (start < 0) return;
  const [names, units, pcdata, index] = [header.names, header.units, header.pcdata, header.functions].map(
    (field) => start + memory.readUInt32LE(start + field),
  );
  const functions = Array.from({ length: memory.readUInt32LE(start + header.count) }, (_, i) =>
    readFunction(memory, index + memory.readUInt32LE(index + 8 * i + 4)),
  );
  blankInlineTrees(memory, functions, names);
  /** @param {number} at */
  const endOfName = (at) => memory.indexOf(0, at);
  for (const { at, pcdata, funcdata } of functions) {
    const name = names + memory.readUInt32LE(at + record.name);
    const unused = [record.file, record.line, record.unit, record.startLine].map((field) => at + field);
    if (!keptName.test(memory.toString("utf8", name, endOfName(name)))) unused.push(at + record.name);
    for (const field of [...unused, ...unusedPcdata.flatMap((i) => pcdata[i] ?? [])]) memory.writeUInt32LE(0, field);
    for (const field of unusedFuncdata.flatMap((i) => funcdata[i] ?? [])) memory.writeUInt32LE(noFuncdata, field);
  }
  const nameFields = functions.map(({ at }) => at + record.name);
  const tableFields = functions.flatMap(({ at, pcdata }) => [at + record.stack, ...pcdata]);
  keepOnly(memory, [names, units], nameFields, endOfName);
  keepOnly(memory, [pcdata, index], tableFields, (at) => endOfTable(memory, at));
}
