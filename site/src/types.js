// The shapes that cross the bridge and that several panels share. Go's learner/view defines them.

/**
 * @typedef {"yes" | "no" | "skip"} Answer
 * @typedef {{sentence?: string, answer?: Answer, target?: number, check?: boolean}} Step
 * @typedef {{title: string, task: string, panels: string[]}} Exercise
 */

/**
 * @typedef {object} Session
 * @property {number} format
 * @property {string} words
 * @property {string} method
 * @property {string} examples
 * @property {string} [target]
 * @property {boolean} [trusting]
 * @property {string[]} [restructure]
 * @property {Record<string, string>} [names]
 * @property {Record<string, string>} [view]
 * @property {Exercise} [exercise]
 * @property {Step[]} steps
 */

/**
 * @typedef {{words: string[], from: number, to: number}} Split a sentence with its expression marked
 * @typedef {Split & {like: string, purpose: string, reason: string, before: string}} Question
 * @typedef {Split & {answer: Answer | "unknown", source: string, steps?: number[]}} Evidence
 * @typedef {{field: string, line: number, column: number, message: string}} Fault
 * @typedef {{sentence: string, line: number, starred: boolean, steps: number[]}} Conflict
 */

/**
 * @typedef {object} Status
 * @property {boolean} ready
 * @property {boolean} working
 * @property {Fault[]} [faults]
 * @property {number} answered
 * @property {number} total
 * @property {number} steps
 * @property {number} within
 * @property {number} left
 * @property {boolean} exact
 * @property {number} saved
 * @property {string} stage
 * @property {boolean} stopped
 * @property {boolean} hasTarget
 * @property {Question} [question]
 * @property {Conflict[]} [conflicts]
 */

/**
 * @typedef {{text: string, type: number}} GrammarSymbol type is -1 for a word, and 0 for the start symbol
 * @typedef {{index: number, left: GrammarSymbol, right: GrammarSymbol[], weight?: number}} Rule
 * @typedef {object} Type
 * @property {GrammarSymbol} symbol
 * @property {string} key
 * @property {boolean} provisional
 * @property {string[]} members
 * @property {number} memberCount
 * @property {Rule[]} rules
 * @property {number} ruleCount
 */

export {};
