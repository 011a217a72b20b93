// The figures that a lesson's text can name, computed from the session on the page.
import { current, status } from "../state/learner.js";
import { session } from "../state/session.js";
import { useView } from "../state/views.js";
import { number } from "../ui/format.js";

/**
 * A text with its {figures} filled in; one that is still being computed reads "…".
 * @param {string} text
 */
export function useFigures(text) {
  /**
   * @param {string} kind
   * @param {RegExp} figures that the view supplies
   * @returns {any}
   */
  function useIfNamed(kind, figures, query = {}) {
    const { view, stale } = useView(kind, figures.test(text) ? query : null);
    return stale ? undefined : view;
  }
  const stats = useIfNamed("stats", /{/);
  const trees = useIfNamed("trees", /{trees}/, { sentence: session.value.view?.sentence });
  const evaluation = useIfNamed("evaluation", /{\w*(missing|extra)}/i);
  const figures = {
    ...stats,
    cells: stats && stats.contexts * stats.expressions,
    answered: status.value?.answered,
    left: status.value?.left,
    saved: status.value?.saved,
    trees: trees && (trees.count === "inf" ? "infinitely many" : BigInt(trees.count)),
    missing: evaluation?.missing,
    extra: evaluation?.extra,
    shortestMissing: evaluation && (evaluation.shortestMissing[0]?.join(" ") ?? "(none)"),
    shortestExtra: evaluation && (evaluation.shortestExtra[0]?.join(" ") ?? "(none)"),
  };
  return text.replace(/{(\w+)}/g, (_, name) => {
    const figure = current.value ? (figures[name] ?? "…") : "…";
    return typeof figure === "string" ? figure : number(figure);
  });
}
