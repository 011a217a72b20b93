import { joined } from "../state/joints.js";
import "./joints.css";

/**
 * What stands between two words. A hyphen is only painted, so the text stays words and spaces.
 * @param {string | undefined} before
 * @param {string | undefined} after
 */
export function gap(before, after) {
  if (before === undefined || after === undefined) return "";
  return joined.value?.(before, after) ? <span class="joint"> </span> : " ";
}

/**
 * Words that one space parts, with hyphens where the examples would have them.
 * @param {import("preact").ComponentChildren} text anything but a string stays as it is
 */
export const hyphenated = (text) =>
  joined.value && typeof text === "string"
    ? text.split(" ").map((word, i, all) => [gap(all[i - 1], word), word])
    : text;
