// Autosaves in localStorage, one entry a session. Only the user, or the browser, removes one.

/** @import { Session } from "../types.js" */
/** @typedef {{id: string, saved: number, stamp: string, origin?: string, session: Session}} Autosave */

const prefix = "emile.session.";

/**
 * Storage may be disabled, and then even naming it throws.
 * @template T
 * @param {() => T} use
 */
export function tryStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/**
 * @param {string} id
 * @returns {Autosave | undefined}
 */
function read(id) {
  const entry = tryStorage(() => JSON.parse(localStorage.getItem(prefix + id) ?? ""));
  return typeof entry?.session?.examples === "string" ? { ...entry, id } : undefined;
}

/** All autosaves, newest first. */
export function recent() {
  return (tryStorage(() => Object.keys(localStorage)) ?? [])
    .flatMap((key) => (key.startsWith(prefix) && read(key.slice(prefix.length))) || [])
    .sort((a, b) => b.saved - a.saved);
}

/** @param {string} id */
export const forget = (id) => tryStorage(() => localStorage.removeItem(prefix + id));

/**
 * Puts back an entry that was forgotten. It throws if storage is full.
 * @param {Autosave} entry
 */
export const restore = ({ id, stamp, ...rest }) =>
  localStorage.setItem(prefix + id, JSON.stringify({ stamp, ...rest }));

let persisting = false;

/** Asks, once, that the browser not clear the autosaves when it is short of room. */
function persist() {
  if (!persisting) navigator.storage?.persist?.().catch(() => {});
  persisting = true;
}

// Each write has a new stamp, which the tab that made it remembers. An entry with another stamp
// holds another tab's work.

/** @param {Autosave} entry */
export const adopt = ({ id, stamp }) => tryStorage(() => sessionStorage.setItem(prefix + id, stamp));

/**
 * This tab's own autosave under an id.
 * @param {string} id
 */
export function own(id) {
  const entry = read(id);
  return entry?.stamp === tryStorage(() => sessionStorage.getItem(prefix + id)) ? entry : undefined;
}

/**
 * Saves a session, and returns its id: a new one if another tab has written under the old.
 * It throws if storage is full or disabled.
 * @param {string} wanted
 * @param {Session} session
 * @param {string} [origin] names the link that the session began as
 */
export function save(wanted, session, origin) {
  const stored = localStorage.getItem(prefix + wanted);
  const mine = sessionStorage.getItem(prefix + wanted);
  const id = stored === null || stored.startsWith(`{"stamp":"${mine}"`) ? wanted : newId();
  const stamp = newId();
  try {
    localStorage.setItem(prefix + id, JSON.stringify({ stamp, saved: Date.now(), origin, session }));
  } catch (error) {
    sessionStorage.removeItem(prefix + id); // the entry is behind now, and must not outrank the link
    throw error;
  }
  sessionStorage.setItem(prefix + id, stamp);
  persist();
  return id;
}
