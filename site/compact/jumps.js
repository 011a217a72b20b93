// Go makes a function one loop around nested blocks, with a table that picks the block to go on after:
//
//   loop  block block block  local.get 0  br_table …  end  first part  end  second part  end  …
//
// Every jump stores its goal in local 0 and goes round that loop (cmd/internal/obj/wasm in Go's source).
// A jump forward can leave the blocks in between instead. That is quicker, and it compresses better,
// as the distance is a small number where the goal and the depth of the loop were two large ones.
// The format is at https://webassembly.github.io/spec/core/binary/instructions.html

import { encoded, reader, sized } from "./bytes.js";

const op = {
  ...{ block: 0x02, loop: 0x03, if: 0x04, end: 0x0b, br: 0x0c, brIf: 0x0d, brTable: 0x0e, call: 0x10 },
  ...{ callIndirect: 0x11, localGet: 0x20, localSet: 0x21, globalSet: 0x24, firstLoad: 0x28, lastStore: 0x3e },
  ...{ i32Const: 0x41, i64Const: 0x42, f32Const: 0x43, f64Const: 0x44, lastNumeric: 0xc4, extended: 0xfc },
};
const plain = Object.values({
  unreachable: 0x00,
  nop: 0x01,
  else: 0x05,
  end: op.end,
  return: 0x0f,
  drop: 0x1a,
  select: 0x1b,
});
const opening = [op.block, op.loop, op.if];
/** How many operands follow the second code of an extended instruction: truncations, then bulk memory. */
const extended = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

/** @typedef {{code: number, operands: number[], bytes: Uint8Array}} Instruction */

/**
 * @param {number} code
 * @param {import("./bytes.js").Reader} input
 */
function readOperands(code, input) {
  /** @type {(from: number, to: number) => boolean} */
  const within = (from, to) => from <= code && code <= to;
  /** @param {number} length */
  const numbers = (length) => Array.from({ length }, input.number);
  if (within(op.localGet, op.globalSet) || within(op.lastStore + 1, op.i64Const)) return [input.number()];
  if (within(op.f64Const + 1, op.lastNumeric) || plain.includes(code)) return [];
  if (within(op.firstLoad, op.lastStore) || code === op.callIndirect) return [input.number(), input.number()];
  if (within(op.block, op.if) || within(op.br, op.brIf) || code === op.call) return [input.number()];
  if (within(op.f32Const, op.f64Const)) return [...input.take(code === op.f32Const ? 4 : 8)];
  if (code === op.brTable) return numbers(input.number() + 1);
  const count = code === op.extended ? extended[input.number()] : undefined;
  if (count === undefined) throw new Error(`unknown instruction ${code}`);
  return numbers(count);
}

/** @param {Uint8Array} body of a function */
function readFunction(body) {
  const input = reader(body);
  for (let count = 2 * input.number(); count > 0; count--) input.number();
  const locals = body.subarray(0, input.place());
  /** @type {Instruction[]} */
  const instructions = [];
  while (!input.done()) {
    const [from, code] = [input.place(), input.byte()];
    instructions.push({ code, operands: readOperands(code, input), bytes: body.subarray(from, input.place()) });
  }
  return { locals, instructions };
}

/** @type {(code: number, depth: number) => Instruction} */
const branch = (code, depth) => ({ code, operands: [depth], bytes: Uint8Array.of(code, ...encoded(depth)) });

/**
 * Local 0 is read by the table alone, so a jump that avoids the table need not store it.
 * @param {Instruction[]} instructions
 */
function jumpForward(instructions) {
  const table = instructions.findIndex(({ code }) => code === op.brTable);
  const loop = instructions.findIndex(({ code }) => code === op.loop);
  const between = instructions.slice(loop + 1, table - 1);
  if (loop < 0 || table < loop || between.some(({ code }) => code !== op.block)) return instructions;
  const result = instructions.slice(0, table + 1);
  // `left` counts the table's blocks that have ended, and `inner` the other blocks that are open.
  let [left, inner] = [0, 0];
  for (const instruction of instructions.slice(table + 1)) {
    result.push(instruction);
    const { code, operands } = instruction;
    if (opening.includes(code)) inner++;
    else if (code === op.end && inner > 0) inner--;
    else if (code === op.end) left++;
    else if (code === op.br && operands[0] === inner + between.length - left) {
      const [goal, store] = result.slice(-3);
      if (goal.code !== op.i32Const || store.code !== op.localSet || store.operands[0] !== 0) continue;
      const ahead = instructions[table].operands[goal.operands[0]] - left;
      if (ahead >= 0) result.splice(-3, 3, branch(op.br, inner + ahead));
    }
  }
  return result;
}

/**
 * `if br end` is one conditional branch.
 * @param {Instruction[]} instructions
 */
function joinConditions(instructions) {
  /** @type {Instruction[]} */
  const result = [];
  for (const instruction of instructions) {
    const [test, jump] = [result.at(-2), result.at(-1)];
    if (instruction.code === op.end && test?.code === op.if && jump?.code === op.br && jump.operands[0] > 0) {
      result.splice(-2, 2, branch(op.brIf, jump.operands[0] - 1));
    } else result.push(instruction);
  }
  return result;
}

/** @param {Uint8Array} section the code of a module that Go has built */
export function shortenJumps(section) {
  const input = reader(section);
  const bodies = Array.from({ length: input.number() }, () => {
    const { locals, instructions } = readFunction(input.take(input.number()));
    return sized(Buffer.concat([locals, ...joinConditions(jumpForward(instructions)).map(({ bytes }) => bytes)]));
  });
  return Buffer.concat([Uint8Array.from(encoded(bodies.length)), ...bodies]);
}
