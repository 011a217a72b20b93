// The replies of the matrix routes in Go's learner/view.

/** @import { Evidence, GrammarSymbol } from "../../types.js" */

/**
 * @typedef {{from: number, count: number, step: number}} Range `count` bins of `step` places each
 * @typedef {{index: number, place: number, text: string, was?: string, gap: number, left?: boolean, type: number}} Label
 * @typedef {{size: number, left: number, waiting: number, range: Range, labels: Label[]}} Side the rows or the columns
 * @typedef {{symbol: GrammarSymbol, provisional: boolean, columns: number[], blocks?: number[][]}} Band
 * @typedef {{symbol: string, name: string}} State
 * @typedef {{row: Label, column: Label, state: number, evidence: Evidence}} Cell
 * @typedef {{original: boolean, slash: boolean}} Look
 * @typedef {{look: Look, rows: Range, columns: Range, strides: number[]}} Query
 */

/**
 * A window on the matrix.
 * @typedef {object} Frame
 * @property {string} method
 * @property {Side} rows
 * @property {Side} columns
 * @property {Band[]} bands
 * @property {State[]} states
 * @property {boolean} done
 * @property {number} effort
 * @property {Uint8Array} [bytes] a state for each bin, column after column
 */

export {};
