// The teacher's own sheets, kept in this browser: the one being written, and those that have been set.
import { signal } from "@preact/signals";
import { tryStorage } from "../../state/autosave.js";
import { readySheets } from "../sheet/kinds.js";

/** @import { Exercise } from "../../types.js" */

const [draftKey, givenKey] = ["emile.sheet", "emile.sheets"];

/** @param {string} key */
const read = (key) => tryStorage(() => JSON.parse(localStorage.getItem(key) ?? ""));

/** @type {(key: string, value: unknown) => void} */
const write = (key, value) => tryStorage(() => localStorage.setItem(key, JSON.stringify(value)));

export const draft = signal(/** @type {Exercise | undefined} */ (read(draftKey)));

/** @param {Exercise} sheet */
export function saveDraft(sheet) {
  draft.value = sheet;
  write(draftKey, sheet);
}

/** @returns {{sheet: Exercise, when: number}[]} */
const given = () => read(givenKey) ?? [];

/**
 * Every version that has had a link is kept, since any of them may come back to be marked.
 * @param {Exercise} sheet
 */
export function keep(sheet) {
  const others = given().filter((entry) => JSON.stringify(entry.sheet) !== JSON.stringify(sheet));
  write(givenKey, [{ sheet, when: Date.now() }, ...others]);
}

/** The sheets that were set here, newest first, then the ready ones. */
export const knownSheets = () => [
  ...given().map(({ sheet, when }) => ({
    sheet,
    own: true,
    label: `${sheet.title} (set ${new Date(when).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })})`,
  })),
  ...readySheets.map(({ sheet, subject }) => ({ sheet, own: false, label: `${sheet.title} (ready, for ${subject})` })),
];
