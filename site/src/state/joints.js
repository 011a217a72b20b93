// Where the examples part morphemes by hyphens, the page writes every sentence that way.
import { computed, effect, signal } from "@preact/signals";
import { ask, revision, status } from "./learner.js";
import { session } from "./session.js";

const hyphenated = computed(() => Boolean(session.value.markup?.includes("hyphens") && status.value?.ready));
const reply = signal("");

effect(() => {
  if (!hyphenated.value || !revision.value) return;
  ask("joints", {}).then(
    (joints) => {
      reply.value = JSON.stringify(joints);
    },
    () => {}, // the words then stand apart, which is no less true
  );
});

/** Whether a hyphen joins two morphemes (see text.Joints), or null if the examples have none. */
export const joined = computed(() => {
  if (!hyphenated.value || !reply.value) return null;
  const { after, before } = /** @type {import("../types.js").TextJoints} */ (JSON.parse(reply.value));
  /** @type {(a: string, b: string) => boolean} */
  return (a, b) => Object.hasOwn(after, a) && Object.hasOwn(before, b) && (after[a] || before[b]);
});
