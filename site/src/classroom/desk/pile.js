// The pile of hand-ins, and its marks. They outlive the dialog, which closes to show a student's work.
import { computed, effect, signal, untracked } from "@preact/signals";
import { aside } from "../../state/aside.js";
import { fileText } from "../../state/session.js";
import { readFile } from "../../ui/files.js";
import { sessionOf } from "../sheet/sheet.js";
import { knownSheets } from "./sheets.js";

/** @import { Exercise, CourseHandIn as HandIn, CourseMark as Mark } from "../../types.js" */
/** @import { Bridge } from "../../state/bridge.js" */

/** The sheet to mark by. Without one, it is the text that the teacher pasted. */
export const chosen = signal(/** @type {Exercise | undefined} */ (undefined));
export const pastedKey = signal("");
export const key = computed(() => (chosen.value ? fileText(sessionOf(chosen.value)) : pastedKey.value));

export const pasted = signal("");
export const files = signal(/** @type {File[]} */ ([]));

/** @typedef {{titles: string[], handIns: HandIn[], marks: Mark[], fault?: string}} Pile marks arrive in order */

export const pile = signal(/** @type {Pile | null} */ (null));

/** The sheet that was set last is the likeliest to be marked. */
export function chooseLatestSheet() {
  if (!key.value) chosen.value = knownSheets().find(({ own }) => own)?.sheet;
}

/** @type {(bridge: Bridge, file: File) => Promise<HandIn[]>} */
async function handInsOf(bridge, file) {
  try {
    return await bridge.call("handIns", { file: file.name, text: await readFile("readText", file) });
  } catch (error) {
    return [
      { student: "", label: file.name, source: file.name, text: "", fault: /** @type {Error} */ (error).message },
    ];
  }
}

/** @type {(bridge: Bridge, key: string, sources: File[]) => Promise<void>} */
async function markAll(bridge, key, sources) {
  const titles = await bridge.call("key", key);
  const handIns = [];
  for (const file of sources) handIns.push(...(await handInsOf(bridge, file)));
  /** @type {Mark[]} */
  const marks = [];
  pile.value = { titles, handIns, marks };
  for (const handIn of handIns) {
    marks.push(await bridge.call("mark", { key, handIn }));
    pile.value = { titles, handIns, marks };
  }
}

const typingPause = 300;

// The table always belongs to what the form holds: any change starts the marking again.
effect(() => {
  const [against, sources] = [
    key.value,
    [...(pasted.value.trim() ? [new File([pasted.value], "pasted")] : []), ...files.value],
  ];
  untracked(() => {
    pile.value = null;
  });
  if (!against.trim() || !sources.length) return;
  let stop = () => {};
  /** @param {Error} error */
  const fail = (error) => {
    pile.value = { titles: [], handIns: [], marks: [], ...pile.value, fault: error.message };
  };
  const timer = setTimeout(() => {
    stop = aside((bridge) => markAll(bridge, against, sources), fail);
  }, typingPause);
  return () => {
    clearTimeout(timer);
    stop();
  };
});
