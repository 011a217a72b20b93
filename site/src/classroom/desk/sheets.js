// The teacher's own sheets, kept in this browser: the one being written, and those that have been set.
import { signal } from "@preact/signals";
import { tryStorage } from "../../state/autosave.js";
import { readySheets } from "../sheet/kinds.js";

/** @import { Exercise } from "../../types.js" */

/**
 * @template T
 * @param {string} key
 * @param {T} initial
 */
function stored(key, initial) {
  const value = signal(/** @type {T} */ (tryStorage(() => JSON.parse(localStorage.getItem(key) ?? "")) ?? initial));
  const start = value.peek();
  value.subscribe((now) => now !== start && tryStorage(() => localStorage.setItem(key, JSON.stringify(now))));
  return value;
}

export const draft = stored("emile.sheet", /** @type {Exercise | null} */ (null));

const given = stored("emile.sheets", /** @type {{sheet: Exercise, when: number}[]} */ ([]));

/**
 * Every version that has had a link is kept, since any of them may come back to be marked.
 * @param {Exercise} sheet
 */
export function keep(sheet) {
  const others = given.value.filter((entry) => JSON.stringify(entry.sheet) !== JSON.stringify(sheet));
  given.value = [{ sheet, when: Date.now() }, ...others];
}

/** The sheets that were set here, newest first, then the ready ones. */
export const knownSheets = () => [
  ...given.value.map(({ sheet, when }) => ({
    sheet,
    own: true,
    label: `${sheet.title} (set ${new Date(when).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })})`,
  })),
  ...readySheets.map(({ sheet, subject }) => ({ sheet, own: false, label: `${sheet.title} (ready, for ${subject})` })),
];
