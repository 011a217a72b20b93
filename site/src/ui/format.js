/** @param {number | bigint} n */
export const number = (n) => n.toLocaleString("en");

/**
 * "1 rule", "1,474 rules"
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// Okabe and Ito's hues, which stay apart under colour blindness.
const hues = ["#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#0072b2", "#d55e00", "#d9cb1e"];

/**
 * A type's colour, for fills and borders only. The start symbol is grey.
 * @param {number} type
 */
export const hue = (type) => (type > 0 ? hues[(type - 1) % hues.length] : "#8c939d");

const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A sentence runs in the direction of its first letter, as with dir="auto".
 * @param {string[]} words
 */
export const runsLeftwards = (words) => rightToLeft.test(words.join("").match(/\p{L}/u)?.[0] ?? "");

/**
 * Where room is short, a class that is named after its words can do with the first: dog/…
 * @param {string} name
 */
export const shortName = (name) => name.replace(/^([^/[]+)\/.{3,}/, "$1/…");

/**
 * A shortName that leaves those names whole which would otherwise read alike.
 * @param {string[]} names
 */
export function shortener(names) {
  const shorts = [...new Set(names)].map(shortName);
  const shared = new Set(shorts.filter((short, i) => shorts.indexOf(short) !== i));
  return (/** @type {string} */ name) => (shared.has(shortName(name)) ? name : shortName(name));
}
