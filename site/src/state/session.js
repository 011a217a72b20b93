// The open session and its undo history. A session is never changed, only replaced.
import { batch, computed, signal } from "@preact/signals";

/** @import { Answer, Session, Step } from "../types.js" */

export const TO_THE_END = -1;

/** @type {Session} */
export const blank = { format: 2, words: "natural", method: "guided", examples: "", steps: [] };

export const session = signal(blank);

/** Counts the sessions opened in this tab; it is 0 until the first is. */
export const opened = signal(0);

const past = signal(/** @type {Session[]} */ ([]));
const future = signal(/** @type {Session[]} */ ([]));
const maxUndo = 500;
let lastGesture = "";

/** @param {import("../types.js").StoredSession} next */
export function open(next) {
  batch(() => {
    session.value = { ...next, steps: next.steps ?? [] };
    past.value = [];
    future.value = [];
    opened.value++;
  });
  lastGesture = "";
}

/**
 * @param {Record<string, string> | undefined} record
 * @param {Record<string, string | undefined>} patch empty values remove their keys
 */
export function patched(record, patch) {
  const entries = Object.entries({ ...record, ...patch }).filter(([, value]) => value);
  return entries.length ? /** @type {Record<string, string>} */ (Object.fromEntries(entries)) : undefined;
}

/**
 * Changes the session, and returns to the end of the timeline.
 * @param {Partial<Session>} patch
 * @param {string} [gesture] consecutive changes of one gesture are undone together
 */
export function change(patch, gesture = "") {
  const now = session.value;
  batch(() => {
    if (!gesture || gesture !== lastGesture) past.value = [...past.value.slice(-maxUndo), now];
    future.value = [];
    session.value = { ...now, ...patch, view: patched(now.view, { at: "" }) };
  });
  lastGesture = gesture;
}

/**
 * Changes what is being looked at. The link holds that, and undo leaves it alone.
 * @param {Record<string, string | undefined>} patch
 */
export function look(patch) {
  session.value = { ...session.value, view: patched(session.value.view, patch) };
}

/**
 * One entry of what is being looked at, as a signal that changes only when the entry does.
 * @param {string} key
 */
export const looking = (key) => computed(() => session.value.view?.[key] ?? "");

export const canUndo = computed(() => past.value.length > 0 || session.value.steps.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/**
 * @param {typeof past} from
 * @param {typeof past} to
 * @param {Session} next
 */
function travel(from, to, next) {
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, session.value];
    session.value = { ...next, view: patched(session.value.view, { at: "" }) };
  });
  lastGesture = "";
}

/** A session that was just opened has no history, so undo takes back its steps. */
export function undo() {
  const now = session.value;
  if (canUndo.value) travel(past, future, past.value.at(-1) ?? { ...now, steps: now.steps.slice(0, -1) });
}

export function redo() {
  const next = future.value.at(-1);
  if (next) travel(future, past, next);
}

/** @param {Step[]} steps */
export const addSteps = (steps) => change({ steps: [...session.value.steps, ...steps] });

/**
 * @param {string[]} words
 * @param {Answer} verdict
 */
export const answer = (words, verdict) => addSteps([{ sentence: words.join(" ") || "ε", answer: verdict }]);

/** @param {number[]} indexes */
export const removeSteps = (indexes) => change({ steps: session.value.steps.filter((_, i) => !indexes.includes(i)) });

/**
 * Lets the target grammar answer.
 * @param {number} count questions, or TO_THE_END
 * @param {string} [gesture]
 */
export function askTarget(count, gesture) {
  const { steps } = session.value;
  const before = steps.at(-1)?.target;
  const target = count === TO_THE_END || before === TO_THE_END ? TO_THE_END : count + (before ?? 0);
  change({ steps: [...(before ? steps.slice(0, -1) : steps), { target }] }, gesture);
}

/** @param {string[]} words */
export function addExample(words) {
  // Under natural words, a bare star would mark the line as no sentence.
  const literal = session.value.words === "natural" && words[0]?.startsWith("*") ? "\\" : "";
  change({ examples: `${session.value.examples.trimEnd()}\n${literal}${words.join(" ") || "ε"}`.trimStart() });
}

/**
 * Whether two sessions differ only in what panels show, and so have one run and one grammar.
 * @param {Session} a
 * @param {Session} b
 */
export const sameResult = (a, b) =>
  a.view?.at === b.view?.at &&
  /** @type {(keyof Session)[]} */ (Object.keys({ ...a, ...b })).every((key) => key === "view" || a[key] === b[key]);

/**
 * A session file's text. A pasted U+FFFD is escaped, as a bare one marks a file in the wrong encoding.
 * @param {import("../types.js").StoredSession} saved
 */
export const fileText = (saved) => `${JSON.stringify(saved, null, 1).replaceAll("\ufffd", "\\ufffd")}\n`;
