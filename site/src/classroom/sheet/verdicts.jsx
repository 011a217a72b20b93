// A student's feedback. A verdict shows only while the work that it judged is unchanged.
import { computed, effect, signal, untracked } from "@preact/signals";
import { ask, current, status } from "../../state/learner.js";
import { report } from "../../state/notices.js";
import { opened, sameResult, session } from "../../state/session.js";
import { count } from "../../ui/format.js";
import { Prose } from "../prose.jsx";
import { problem, sheet } from "./sheet.js";

/** @import { Problem, Session, StoredSession, CourseVerdict as Verdict } from "../../types.js" */

const judged = signal(/** @type {{of: Session, opened: number, verdicts: Verdict[], asked: boolean} | null} */ (null));

/** @param {boolean} asked by the student, who then gets a verdict even on no work */
async function judge(asked) {
  const [of, number] = [session.value, opened.value];
  const dropped = () => number !== opened.value;
  const verdicts = await ask("verdicts", {}, { dropped }).catch(report("The work could not be checked"));
  if (verdicts && !dropped()) judged.value = { of, opened: number, verdicts, asked };
}

export const check = () => judge(true);
export const refresh = () => judge(false);

/** @type {(a: Session, b: Session) => boolean} */
const sameWork = (a, b) =>
  a.exercise?.problems === b.exercise?.problems && sameResult({ ...a, view: b.view, exercise: b.exercise }, b);

/** @type {(p: Problem, work?: StoredSession) => boolean} */
const begun = (p, work) =>
  Boolean(
    p.answer?.trim() || (p.kind === "teach" && work && (work.steps?.length || work.examples !== (p.examples ?? ""))),
  );

/** By problem: its verdict, if it has been begun and judged as it stands. */
export const verdicts = computed(() => {
  const [last, now] = [judged.value, session.value];
  return (sheet.value?.problems ?? []).map((p, i) => {
    if (!last || last.of.exercise?.problems.length !== sheet.value?.problems.length) return undefined;
    if (last.opened !== opened.value) return undefined;
    if (p !== problem.value) return begun(p, p.work) ? last.verdicts[i] : undefined;
    return sameWork(last.of, now) && (last.asked || begun(p, now)) ? last.verdicts[i] : undefined;
  });
});

// Work is judged unasked when it is opened, and when the learner has no question left.
effect(() => {
  if (opened.value) untracked(() => sheet.value && judge(false));
});
const ended = computed(() => Boolean(sheet.value && current.value && status.value?.ready && !status.value.question));
effect(() => {
  if (ended.value) untracked(() => judge(false));
});

/** @param {{of: Verdict}} props */
export function VerdictText({ of: { right, reason, questions, hints } }) {
  const noun = problem.value?.kind === "teach" ? "answer" : problem.value?.kind === "guess" && "question";
  return (
    <>
      {right ? <strong class="solved">✓ Solved</strong> : <strong class="unsolved">✗ Not yet</strong>}
      {right && noun && ` with ${count(questions, noun)}`}. <Prose>{[reason, ...(hints ?? [])].join(" ")}</Prose>
    </>
  );
}

export function Check() {
  const verdict = verdicts.value[sheet.value?.open ?? 0];
  return (
    <div class="check">
      <button type="button" onClick={check}>
        {problem.value?.kind === "context" ? "Check my context" : "Check my grammar"}
      </button>
      <p role="status" data-testid="exercise-verdict">
        {verdict && <VerdictText of={verdict} />}
      </p>
    </div>
  );
}

/** @param {{used: number, of?: number, noun: string}} props */
export const Budget = ({ used, of, noun }) =>
  of ? (
    <span class={used > of ? "budget over" : "budget"}>
      {used} of {count(of, noun)}
      {used > of && ": too many"}
    </span>
  ) : null;
