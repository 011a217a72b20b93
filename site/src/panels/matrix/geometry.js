// Where the rows and columns of the matrix's digest stand. Lengths are in CSS pixels.
import { clipped, clippedName, fontSize, textWidth } from "../../ui/diagram/layout.js";
import { shortener } from "../../ui/format.js";
import { clamp } from "./camera.js";

/** @import { Matrix, MatrixLabel } from "../../types.js" */
/** @import { Space } from "../../ui/space.js" */

/** In rem: the least type size, which is 11 px as a rule, and the least distance between labels. */
const [leastFont, leastPitch] = [0.74, 0.76];
/** The context of a whole sentence, whose bare gap would hardly be seen. */
const alone = "_ (alone)";
/** Column labels lean by so many degrees. */
export const slant = 68;
const [sin, cos] = [Math.sin, Math.cos].map((f) => f((slant * Math.PI) / 180));

/**
 * How many rows and columns a space shows well. More are squeezed in if the types need them.
 * @param {Space} space
 */
export const roomIn = ({ width, height, rem }) => ({
  rows: clamp(Math.floor((height - 4.2 * rem) / rem), 6, 25),
  columns: clamp(Math.floor((0.75 * width - 5.5 * rem) / (0.83 * rem)), 14, 34),
});

/** @type {(text: string, font: number) => number} */
export const widthOf = (text, font) => (textWidth(text) * font) / fontSize;

/** @type {(texts: string[], font: number) => number} */
const widest = (texts, font) => Math.max(0, ...texts.map((text) => widthOf(text, font)));

/**
 * A context loses the words that are furthest from its gap.
 * @type {(row: MatrixLabel, width: number, font: number) => string}
 */
function shortContext({ text, gap }, width, font) {
  if (text === "_") return alone;
  const parts = text.split(" ");
  for (let [from, to] = [0, parts.length]; ; gap - from > to - 1 - gap ? from++ : to--) {
    const short = `${from ? "… " : ""}${parts.slice(from, to).join(" ")}${to < parts.length ? " …" : ""}`;
    if (to - from <= 1 || widthOf(short, font) <= width) return short;
  }
}

/** @type {(text: string, width: number, font: number) => string} */
function shortExpression(text, width, font) {
  let short = clipped(text, 40);
  for (let most = short.length; most > 2 && widthOf(short, font) > width; most--) short = clipped(text, most);
  return short;
}

/**
 * The largest type size at which all of a digest fits, or else the least that can be read.
 * @param {Matrix} frame
 * @param {Space} space
 */
export function arrange(frame, space) {
  for (
    let font = Math.max(1.1 * space.rem, Math.min(space.height, space.width) / 24);
    ;
    font = Math.max(font - 1, leastFont * space.rem)
  ) {
    const last = font <= leastFont * space.rem;
    const placed = [true, false].map((margin) => place(frame, space, font, margin));
    const fitting = placed.find(({ fits, margin }) => fits && (margin || font < space.rem * 0.82));
    if (fitting || last) return fitting ?? placed[1];
  }
}

/**
 * @param {Matrix} frame
 * @param {Space} space
 * @param {number} font
 * @param {boolean} margin whether the types' names stand at the right, or else beside their blocks
 */
function place({ rows, columns, bands }, { width, height, rem }, font, margin) {
  const [contexts, expressions] = [rows, columns].map(({ labels }) => labels.map(({ text }) => text || "ε"));
  const least = Math.max(leastPitch * rem, font > rem * 0.82 ? 1.3 * font : 0);
  const short = shortener(bands.map(({ symbol }) => symbol.text));
  const names = bands.map(({ symbol }) =>
    font > rem ? clippedName(symbol.text, 18) : clippedName(short(symbol.text), 12),
  );
  const right = Math.max(margin ? 1.1 * widest(names, font) + font : 0, 1.6 * font);
  const wanted = widest([alone, ...contexts], font) + 6;
  const left = Math.min(wanted, Math.max(0.2 * width, Math.min(0.32 * width, width - right - least * columns.size)));
  const across = clamp((width - left - right) / columns.size, least, 5 * font);
  const lines = expressions.map((text) => (widthOf(text, font) + 4 <= across ? [text] : text.split(" ")));
  const depth = Math.max(...lines.map(({ length }) => length));
  const level = depth <= 3 && widest(lines.flat(), font) + 4 <= across;
  const spare = Math.max(3.4 * font, Math.min(0.33 * height, height - 2 - least * rows.size));
  const top = level ? (1.15 * depth + 0.5) * font : Math.min(sin * widest(expressions, font) + font, spare);
  const down = clamp((height - top - 2) / rows.size, least, 2.8 * font);
  const size = { width: left + across * columns.size + right, height: top + down * rows.size + 2 };
  /** A label may not lean out at the right. @param {number} i */
  const reach = (i) => Math.min((top - font * 0.7) / sin, (across * (columns.size - i - 0.5) + right - 4) / cos);
  const unclipped = wanted <= left && (level || expressions.every((text, i) => widthOf(text, font) <= reach(i) + 1));
  return {
    ...{ font, left, top, across, down, level, margin, names, size },
    fits: size.width <= width + 0.5 && size.height <= height + 0.5 && (unclipped || font < rem * 0.82),
    contexts: () => rows.labels.map((row) => shortContext(row, left - 5, font)),
    expressions: () => expressions.map((text, i) => (level ? lines[i] : [shortExpression(text, reach(i), font)])),
  };
}

/** @typedef {ReturnType<typeof place>} Geometry */
