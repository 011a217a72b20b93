// What lessons are made of. A step opens a real session, and its text is a function of figures
// that are computed from the page as it is. Words of the language stand in “curly quotes”.
import { TO_THE_END } from "../../state/session.js";
import { count } from "../../ui/format.js";

/** @import { Session } from "../../types.js" */
/** @import { Figures } from "./figures.js" */

/**
 * @typedef {object} Step
 * @property {Session} session
 * @property {string[]} panels
 * @property {(figures: Figures) => string} text
 * @property {("trees" | "evaluation")[]} [needs] the costly figures that the text names
 * @property {("steps" | "at" | "examples" | "tuning")[]} [allows] what the student may change with the
 *   text staying true. After any other change, the text is put aside
 * @property {{question: string, options?: string[]}} [predict] without options, the answer is a number
 */

/** @typedef {{id: string, title: string, steps: Step[]}} Lesson */

/** @type {(language: Session, method: string, rest?: Partial<Session>) => Session} */
export const unanswered = (language, method, rest) => ({ ...language, method, steps: [], ...rest });

/**
 * The target grammar answers every question.
 * @type {typeof unanswered}
 */
export const answered = (language, method, rest) =>
  unanswered(language, method, { steps: [{ target: TO_THE_END }], ...rest });

/** @param {string} sentence */
export const parsing = (sentence) => ({ view: { sentence } });

/** @param {string[]} words */
export const quoted = (words) => `“${words.join(" ") || "ε"}”`;

/**
 * How the grammar stands to the target, to follow "The grammar".
 * @param {Figures} figures
 */
export function standing({ evaluation: { complete, length, missing, extra, shortestMissing, shortestExtra } }) {
  if (!missing && !extra) {
    return complete
      ? "has exactly the language's sentences"
      : `agrees with the language up to ${count(length, "word")}`;
  }
  /** @type {(n: number, shortest: string[][]) => string} */
  const suchAs = (n, [first]) => (n === 1 ? `: ${quoted(first)}` : `, such as ${quoted(first)}`);
  const faults = [
    missing &&
      `misses ${count(missing, "sentence")}${complete ? "" : ` of up to ${length} words`}${suchAs(missing, shortestMissing)}`,
    extra &&
      `makes ${count(extra, "wrong sentence")}${complete || missing ? "" : ` of up to ${length} words`}${suchAs(extra, shortestExtra)}`,
  ];
  return faults.filter(Boolean).join(", and ");
}

/**
 * For a method that knows how many questions it has.
 * @param {Figures} figures
 */
export const questionsLeft = ({ answered, remaining }) =>
  answered
    ? `You have answered ${count(answered, "question")}, with ${remaining || "none"} to go.`
    : `That leaves ${count(remaining, "question")}.`;
