// The replies of learner/view/trees.go.

/**
 * @typedef {{symbol: import("../../types.js").GrammarSymbol, parent: number, rule: number, from: number, to: number}} TreeNode
 * @typedef {{at: number, expected: string[], expectedCount: number, canEnd: boolean, unknown: string[], addable: boolean}} Rejection
 */

/**
 * @typedef {object} TreesView
 * @property {string[]} words
 * @property {string[]} examples
 * @property {string} count decimal digits, or "inf"
 * @property {Rejection} [rejection]
 * @property {string} number
 * @property {TreeNode[]} nodes
 * @property {boolean} unranked
 * @property {number} ranked
 * @property {number} probability
 * @property {number} share
 */

export {};
