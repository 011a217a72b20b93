// What is being tested, and what the last answer did.
import { effect, signal } from "@preact/signals";
import { ask, revision, status } from "./learner.js";

export const story = signal(/** @type {import("../types.js").Story | null} */ (null));

/** A run of more answers is replayed only for the log. */
const fewAnswers = 400;
/** Milliseconds for the question to be painted first, and of quiet before a replay. */
const [oneFrame, quiet] = [16, 400];

effect(() => {
  const run = revision.value ? status.peek() : null;
  if (!run?.ready) {
    story.value = null;
    return;
  }
  let dropped = false;
  /** @param {boolean} replay */
  async function follow(replay) {
    const told = await ask("story", replay, { dropped: () => dropped }).catch(() => null);
    if (dropped) return;
    story.value = told;
    if (told?.pending && (run?.total ?? 0) <= fewAnswers) setTimeout(() => follow(true), replay ? 0 : quiet);
  }
  setTimeout(() => follow(false), oneFrame);
  return () => {
    dropped = true;
  };
});
