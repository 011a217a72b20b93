// Fits labels into the room that they have, in a pen's current font.

/** @typedef {CanvasRenderingContext2D} Pen */

const maxRemembered = 4000;

/** @type {Map<string, string>} */
const elided = new Map();

/**
 * Breaks a text between words. A word that is too long overflows.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} width
 */
export function wrap(pen, text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * Shortens a text, keeping what is nearest to one of its words.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} width
 * @param {number} [word]
 */
export function elide(pen, text, width, word = 0) {
  const key = `${pen.font} ${Math.round(width)} ${word} ${text}`;
  let short = elided.get(key);
  if (short === undefined) {
    short = pen.measureText(text).width <= width ? text : shorten(pen, text, width, word);
    if (elided.size > maxRemembered) elided.clear();
    elided.set(key, short);
  }
  return short;
}

/**
 * A type's name, shortened, or nothing if too little of it would be left to tell it from others.
 * @type {(pen: Pen, name: string, width: number) => string}
 */
export function abbreviate(pen, name, width) {
  const short = elide(pen, name, width);
  return short === name || short.length > 3 ? short : "";
}

/** @type {(pen: Pen, text: string, width: number, word: number) => string} */
function shorten(pen, text, width, word) {
  const letters = [...text];
  const centre = word && [...text.split(" ", word).join(" ")].length + 1;
  /** @param {number} n */
  function keep(n) {
    const from = Math.max(0, Math.min(centre - (n >> 1), letters.length - n));
    return `${from ? "…" : ""}${letters.slice(from, from + n).join("")}${from + n < letters.length ? "…" : ""}`;
  }
  let [fits, overflows] = [1, Math.min(letters.length, 200)];
  while (overflows - fits > 1) {
    const n = (fits + overflows) >> 1;
    if (pen.measureText(keep(n)).width <= width) fits = n;
    else overflows = n;
  }
  return keep(fits);
}
