// The reply of learner/view/comparison.go.

/**
 * @typedef {object} Trial
 * @property {string} method
 * @property {"waiting" | "running" | "finished" | "refused"} state
 * @property {string} refusal
 * @property {{contexts: number, expressions: number, questions: number, types: number, rules: number}} stats
 * @property {import("../evaluation/measures.js").EvaluationView} [evaluation]
 * @property {{questions: number, f1: number}[]} curve
 */

export {};
