// A browser that blocks third-party data leaves a frame on another site no storage but a
// partitioned cookie. It holds one frame's link until the browser is closed. There is only one,
// as cookies go out with every request, and hosts refuse long headers.

import { tryStorage } from "./autosave.js";

/** @param {string} origin */
const keyOf = (origin) => `emile.frame=${encodeURIComponent(origin)}:`;

/**
 * The browser ignores a cookie of more than 4 KB, and then the last shorter one stays.
 * @param {string} origin names the link that the frame began with
 * @param {string} fragment
 */
export function leaveCrumb(origin, fragment) {
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore is asynchronous, and a reload would not wait for it
  tryStorage(() => (document.cookie = `${keyOf(origin)}${fragment}; Partitioned; Secure; SameSite=None`));
}

/** @param {string} origin */
export function findCrumb(origin) {
  const cookies = tryStorage(() => document.cookie.split("; ")) ?? [];
  return cookies.find((cookie) => cookie.startsWith(keyOf(origin)))?.slice(keyOf(origin).length);
}
