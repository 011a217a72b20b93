// The figures that a lesson's text can name, computed from the session on the page.
import { current, status } from "../../state/learner.js";
import { session } from "../../state/session.js";
import { useView } from "../../state/views.js";
import { count, number } from "../../ui/format.js";

/** @import { Evaluation, Session, Stats, Status } from "../../types.js" */
/** @import { Step } from "./steps.js" */

/**
 * @typedef {Stats & Pick<Status, "answered" | "total" | "remaining" | "saved" | "question">
 *   & {changed: boolean, trees: string, evaluation: Evaluation}} Figures
 */

/**
 * The parts of the page's session that differ from a step's, of those that a figure can depend on.
 * @param {Session} set
 */
export function changesTo(set) {
  /** @type {(s: Session) => Record<string, unknown>} */
  const parts = ({ format, names, view, result, ...rest }) => ({ ...rest, at: view?.at });
  const [was, now] = [parts(set), parts(session.value)];
  /** @param {unknown} part */
  const spelled = (part) => JSON.stringify(part || []).replace("{}", "[]");
  return Object.keys({ ...was, ...now }).filter((key) => spelled(was[key]) !== spelled(now[key]));
}

/**
 * A step's figures, once all of them belong to the session as it is now.
 * @param {Step} step
 * @returns {Figures | undefined}
 */
export function useFigures({ session: set, needs = [] }) {
  const stats = useView("stats", {});
  const trees = useView("trees", needs.includes("trees") ? { sentence: set.view?.sentence ?? "" } : null);
  const evaluation = useView("evaluation", needs.includes("evaluation") ? {} : null);
  const views = { stats, trees, evaluation };
  const late = [/** @type {const} */ ("stats"), ...needs].some((name) => views[name].stale || !views[name].view);
  if (late || !current.value || !status.value || !stats.view) return undefined;
  const found = trees.view?.count ?? "0";
  return {
    ...stats.view,
    ...status.value,
    changed: changesTo(set).length > 0,
    trees:
      found === "inf" ? "infinitely many trees" : found === "1" ? count(1, "tree") : `${number(BigInt(found))} trees`,
    evaluation: /** @type {Evaluation} */ (evaluation.view),
  };
}
