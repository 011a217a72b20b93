// Writes to the browser's history. Browsers allow pushState and replaceState together only some
// hundred calls in ten seconds; then Safari and Firefox throw, and Chromium ignores them.
// So this file holds what the current entry should be, and writes it as soon as it may.

/** @typedef {{id: string, origin?: string}} Entry */

const retryMs = 500;
// Casual writes may come ten at once, and then one in 300 ms.
const [burst, casualMs] = [10, 300];

/** @type {{entry: Entry, fragment: string, push: boolean} | undefined} */
let wanted;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let nextCasual = -Infinity;

/** @param {string} fragment */
export const addressOf = (fragment) => `${location.href.split("#")[0]}${fragment && `#${fragment}`}`;

function write() {
  clearTimeout(timer);
  if (!wanted) return;
  const { entry, fragment, push } = wanted;
  const holds = () => history.state?.id === entry.id && location.hash.slice(1) === fragment;
  try {
    if (!holds()) {
      const now = performance.now();
      nextCasual = Math.min(Math.max(nextCasual, now - burst * casualMs), now) + casualMs;
      history[push ? "pushState" : "replaceState"](entry, "", addressOf(fragment));
    }
  } catch {
    // Refused for now, which the check below also finds.
  }
  if (holds()) wanted = undefined;
  else timer = setTimeout(write, retryMs);
}

/** @param {Entry} entry */
export function pushEntry(entry) {
  write();
  wanted = { entry, fragment: "", push: true };
  write();
}

/**
 * @param {Entry} entry
 * @param {string} [fragment] if it changes
 * @param {boolean} [casual] it may wait a moment, so that a drag does not use the allowance up
 */
export function replaceEntry(entry, fragment = wanted?.fragment ?? location.hash.slice(1), casual = false) {
  wanted = { entry, fragment, push: wanted?.push ?? false };
  const early = nextCasual - performance.now();
  clearTimeout(timer);
  if (casual && early > 0) timer = setTimeout(write, early);
  else write();
}

// What was meant for one entry must not be written into another.
addEventListener("popstate", () => {
  wanted = undefined;
});
