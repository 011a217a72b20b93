import { signal } from "@preact/signals";

/** @typedef {{text: string, error?: boolean, action?: {label: string, run(): void}}} Notice */

/** Messages for the user, by topic. A topic has one at a time. */
export const notices = signal(/** @type {Record<string, Notice>} */ ({}));

/**
 * @param {string} topic
 * @param {Notice} notice
 */
export function notify(topic, notice) {
  notices.value = { ...notices.peek(), [topic]: notice };
}

/** @param {string} topic */
export function dismiss(topic) {
  const { [topic]: dismissed, ...rest } = notices.peek();
  if (dismissed) notices.value = rest;
}

/**
 * Makes a handler that reports a failure.
 * @param {string} what could not be done
 * @param {Notice["action"]} [action]
 */
export const report = (what, action) => (/** @type {Error} */ error) =>
  notify("failure", {
    text: `${what}: ${error.message}.`,
    error: true,
    action,
  });
