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

/** The share of the width that contexts get at least, and types' names at most. */
const side = 0.2;
/** The least height of the column labels, in type sizes. */
const leastTop = 3.4;

/**
 * How many rows and columns a space shows well, and how many fit at all.
 * @param {Space} space
 */
export function roomIn({ width, height, rem }) {
  const mostRows = Math.max(Math.floor((height - 2 - leastTop * leastFont * rem) / (leastPitch * rem)), 6);
  const mostColumns = Math.max(Math.floor(((1 - 2 * side) * width) / (leastPitch * rem)), 14);
  return {
    rows: clamp(Math.floor((height - 4.2 * rem) / rem), 6, 25),
    columns: clamp(Math.floor((0.75 * width - 5.5 * rem) / (0.83 * rem)), 14, Math.min(34, mostColumns)),
    mostRows,
    mostColumns,
  };
}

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

/** @type {(text: string, width: number, font: number, clip?: typeof clippedName) => string} */
function shortened(text, width, font, clip = clipped) {
  let short = clip(text, 40);
  for (let most = short.length; most > 2 && widthOf(short, font) > width; most--) short = clip(text, most);
  return short;
}

/**
 * The largest type size at which all of a digest fits, or else the least that can be read.
 * @param {Matrix} frame
 * @param {Space} space
 */
export function arrange(frame, space) {
  const least = leastFont * space.rem;
  for (let font = Math.max(1.1 * space.rem, Math.min(space.height, space.width) / 24); font > least; font--) {
    const placed = place(frame, space, font);
    if (placed.fits) return placed;
  }
  return place(frame, space, least);
}

/**
 * The types' names stand at the right, where they cover no cell.
 * @param {Matrix} frame
 * @param {Space} space
 * @param {number} font
 */
function place({ rows, columns, bands }, { width, height, rem }, font) {
  const [contexts, expressions] = [rows, columns].map(({ labels }) => labels.map(({ text }) => text || "ε"));
  const least = Math.max(leastPitch * rem, font > rem * 0.82 ? 1.3 * font : 0);
  const short = shortener(bands.map(({ symbol }) => symbol.text));
  const names = bands.map(({ symbol }) =>
    font > rem ? clippedName(symbol.text, 18) : clippedName(short(symbol.text), 12),
  );
  const named = 1.1 * widest(names, font) + font;
  const right = Math.max(font < rem * 0.82 ? Math.min(named, side * width) : named, 1.6 * font);
  const wanted = widest([alone, ...contexts], font) + 6;
  const left = Math.min(wanted, Math.max(side * width, Math.min(0.32 * width, width - right - least * columns.size)));
  const across = clamp((width - left - right) / columns.size, least, 5 * font);
  const lines = expressions.map((text) => (widthOf(text, font) + 4 <= across ? [text] : text.split(" ")));
  const depth = Math.max(...lines.map(({ length }) => length));
  const level = depth <= 3 && widest(lines.flat(), font) + 4 <= across;
  const spare = Math.max(leastTop * font, Math.min(0.33 * height, height - 2 - least * rows.size));
  const top = level ? (1.15 * depth + 0.5) * font : Math.min(sin * widest(expressions, font) + font, spare);
  const down = clamp((height - top - 2) / rows.size, least, 2.8 * font);
  const size = { width: left + across * columns.size + right, height: top + down * rows.size + 2 };
  /** A label may not lean out at the right. @param {number} i */
  const reach = (i) => Math.min((top - font * 0.7) / sin, (across * (columns.size - i - 0.5) + right - 4) / cos);
  const unclipped = wanted <= left && (level || expressions.every((text, i) => widthOf(text, font) <= reach(i) + 1));
  return {
    ...{ font, left, top, across, down, level, size },
    fits: size.width <= width + 0.5 && size.height <= height + 0.5 && (unclipped || font < rem * 0.82),
    names: () => names.map((name) => shortened(name, (right - font) / 1.1 + 0.01, font, clippedName)),
    contexts: () => rows.labels.map((row) => shortContext(row, left - 5, font)),
    expressions: () => expressions.map((text, i) => (level ? lines[i] : [shortened(text, reach(i), font)])),
  };
}

/** @typedef {ReturnType<typeof place>} Geometry */
