// The reply of learner/view/evaluation.go, and how its figures are written.
import { count } from "../../ui/format.js";

/**
 * @typedef {import("../../types.js").Evaluation} EvaluationView
 */

const huge = 1e7;

/**
 * A share as a percentage, which is 0% or 100% only if it is exactly that.
 * @param {number} share
 */
export function percent(share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share > 0.999 && share < 1) return ">99.9%";
  if (share >= 100) return `${figure(Math.round(share))}×`;
  return `${(100 * share).toLocaleString("en", { maximumFractionDigits: 1 })}%`;
}

/** @param {number | null} n null is infinite */
export function figure(n) {
  if (n === null) return "∞";
  return n >= huge
    ? n.toExponential(1)
    : n.toLocaleString("en", { maximumFractionDigits: n < 10 ? 2 : n < 100 ? 1 : 0 });
}

/** @param {EvaluationView} view */
export const upTo = ({ length }) => `up to ${count(length, "word")}`;

export const howToGiveTarget =
  "Open “Target grammar” under Examples and type one, or choose a language from the list at the top.";
