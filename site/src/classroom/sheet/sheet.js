// The sheet of problems in the open session. While a problem for the learner is open, the session's
// own examples and steps are the work on it. The work on the others is parked inside the sheet.
import { computed } from "@preact/signals";
import { ask } from "../../state/learner.js";
import { blank, change, open, session } from "../../state/session.js";

/** @import { Exercise, Problem, Session } from "../../types.js" */

export const sheet = computed(() => session.value.exercise);

export const problem = computed(() => sheet.value?.problems[sheet.value.open ?? 0]);

/**
 * @param {Exercise} exercise
 * @param {number} index
 * @param {Partial<Problem>} patch
 * @returns {Exercise}
 */
export const withProblem = (exercise, index, patch) => ({
  ...exercise,
  problems: exercise.problems.map((p, i) => (i === index ? { ...p, ...patch } : p)),
});

/**
 * The session that shows one problem of a sheet whose work is all parked.
 * @param {Exercise} parked
 * @returns {Session}
 */
export function sessionOf(parked, index = 0) {
  const { kind, work, words, markup, target, method = blank.method, examples = "" } = parked.problems[index];
  const exercise = { ...withProblem(parked, index, { work: undefined }), open: index };
  return kind === "teach"
    ? { ...blank, ...(work ?? { words, markup, target, method, examples }), exercise }
    : { ...blank, exercise };
}

/** The open sheet with all its work parked, as it stands at the end of the timeline. */
export const parked = () => ask("sheet", {});

/**
 * Undo stays within a problem, so another one is opened like another session.
 * @param {number} index
 */
export async function turnTo(index) {
  const before = session.value;
  const all = await parked();
  if (session.value !== before) return turnTo(index);
  open(sessionOf(all, index));
}

/**
 * @param {Partial<Problem>} patch
 * @returns {Pick<Session, "exercise">}
 */
const worked = (patch) => ({ exercise: sheet.value && withProblem(sheet.value, sheet.value.open ?? 0, patch) });

/** @param {string} answer */
export const writeAnswer = (answer) => change(worked({ answer }), "answer");

/**
 * A question cannot be undone: the student has seen its answer.
 * @param {string} sentence
 */
export const addQuestion = (sentence) =>
  open({ ...session.value, ...worked({ asked: [...(problem.value?.asked ?? []), sentence] }) });

/** @param {Pick<Exercise, "name" | "note">} patch */
export const sign = (patch) => change({ exercise: sheet.value && { ...sheet.value, ...patch } }, "sign");
