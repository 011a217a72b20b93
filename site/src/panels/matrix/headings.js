// The labels, which stay at the canvas's edges while the cells move.
import { hue } from "../../ui/format.js";
import { clamp, few } from "./camera.js";
import { isolated } from "./state.js";
import { abbreviate, elide, wrap } from "./text.js";

/** @import { Axis } from "./camera.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Pen } from "./text.js" */
/** @import { Matrix, MatrixLabel, MatrixAxis } from "../../types.js" */

const leading = 1.12;
const pad = 6;

/**
 * @typedef {object} Headings
 * @property {number} font its size
 * @property {number} band the height of the types' names
 * @property {number} slant the angle of the columns' labels, unless they are level
 * @property {Map<number, string[]> | null} lines each column's label, if all can be level
 */

/**
 * A row that was dropped shows what it became; other rewritten ones show only how they read now.
 * @param {MatrixLabel} row
 */
const rowText = ({ text, was, dropped }) => (dropped && was ? `${isolated(was)} → ${isolated(text)}` : text);

/** @param {MatrixLabel} column */
const columnText = ({ text, was, dropped }) => (dropped && was) || text;

/** @type {(pen: Pen, texts: string[]) => number} */
const widest = (pen, texts) => Math.max(0, ...texts.map((text) => pen.measureText(text).width));

/** @param {MatrixAxis} side */
const allKnown = ({ size, labels }) => size <= few && labels.length === size;

/**
 * Shares the canvas between labels and cells, and tells the camera.
 * @param {Scene} scene
 * @param {Matrix} frame
 * @returns {Headings}
 */
export function arrange({ pen, palette: { rem, words }, camera, width, height }, { rows, columns }) {
  const roomy = Math.min((0.56 * height) / (rows.size + 3), (0.27 * width) / (columns.size + 3));
  const font = Math.round(clamp(roomy, 0.87 * rem, 1.7 * rem));
  const band = Math.round(font * 1.3);
  pen.font = `${font}px ${words}`;
  const left = Math.ceil(
    Math.min(allKnown(rows) ? widest(pen, rows.labels.map(rowText)) + 2 * pad : 22 * rem, 0.34 * width),
  );

  const across = Math.min((width - left - 2) / columns.size, 7 * font);
  const texts = allKnown(columns) ? columns.labels.map(columnText) : null;
  const wrapped = texts?.map((text) => wrap(pen, text, across - 4)) ?? [];
  const depth = Math.max(...wrapped.map((lines) => lines.length));
  const level = texts && depth <= 3 && across >= 1.6 * font && widest(pen, wrapped.flat()) <= across - 1;
  const slant = width > 1.4 * height ? Math.PI / 4.5 : Math.PI / 2.8;
  const slanted = Math.min(Math.sin(slant) * (texts ? widest(pen, texts) : 13 * rem) + font, 0.27 * height);
  const top = Math.ceil(band + (level ? depth * leading * font + 3 : slanted));

  // The last label leans out past the last column.
  const last = Math.min(texts ? widest(pen, texts.slice(-1)) : Infinity, (slanted - font) / Math.sin(slant));
  const overhang = level ? 2 : Math.max(Math.cos(slant) * last * (texts ? 1 : 0.7), 2);
  camera.rows.set({
    size: rows.size,
    start: top,
    room: height - top - 2,
    spill: 2,
    least: 1.08 * font,
    most: 3 * font,
    pitch: font,
  });
  camera.columns.set({
    size: columns.size,
    start: left,
    room: width - left - overhang,
    spill: overhang,
    least: 1.6 * font,
    most: 7 * font,
    pitch: 1.5 * font,
  });
  camera.move(1);
  return {
    font,
    band,
    slant,
    lines: level ? new Map(columns.labels.map(({ index }, i) => [index, wrapped[i]])) : null,
  };
}

/**
 * Sets the pen for a label: grey once it is dropped, italic if it was rewritten.
 * @param {Scene} scene
 * @param {MatrixLabel} label
 */
function dress({ pen, palette, headings }, { was, dropped }) {
  const font = `${was && !dropped ? "italic " : ""}${headings.font}px ${palette.words}`;
  if (pen.font !== font) pen.font = font;
  pen.fillStyle = dropped ? palette.muted : palette.ink;
}

/**
 * Writes a text, of which `struck` is crossed out from the start.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} [struck]
 */
function write(pen, text, x, y, struck) {
  pen.fillText(isolated(text), x, y);
  if (!struck) return;
  const share = pen.textAlign === "right" ? 1 : pen.textAlign === "center" ? 0.5 : 0;
  pen.fillRect(x - share * pen.measureText(text).width, y, pen.measureText(struck).width, 1);
}

/**
 * The labels in view that have room, each with the pixel of its middle.
 * @param {Axis} axis
 * @param {MatrixAxis} side
 * @param {(place: number) => number} slid
 */
const inView = (axis, { labels }, slid) =>
  labels
    .filter(({ place }) => place % axis.stride === 0)
    .map((label) => ({ label, at: axis.pixel(slid(label.place) + 0.5) }))
    .filter(({ at }) => at >= axis.start && at <= axis.start + axis.room + axis.spill);

/** @type {(scene: Scene, frame: Matrix) => void} */
export function paintRowLabels(scene, frame) {
  const { pen, camera, palette, headings, marked } = scene;
  const room = camera.columns.start - 2 * pad + 1;
  pen.textAlign = "right";
  for (const { label, at } of inView(camera.rows, frame.rows, scene.slide.row)) {
    if (label.place === frame.rows.waiting || label.place === marked?.row) {
      pen.fillStyle = label.place === frame.rows.waiting ? palette.mark : palette.line;
      const height = Math.max(camera.rows.cell, headings.font);
      pen.fillRect(0, at - height / 2, camera.columns.start - 2, height);
    }
    dress(scene, label);
    const gone = label.dropped ? (label.was ?? label.text) : undefined;
    const both = gone && label.was && pen.measureText(rowText(label)).width <= room;
    const text = both ? `\u200e${rowText(label)}` : elide(pen, gone ?? label.text, room, label.gap);
    write(pen, text, camera.columns.start - pad, at + 1, both ? gone : gone && text);
  }
}

/** @type {(scene: Scene, frame: Matrix) => void} */
export function paintColumnLabels(scene, frame) {
  const { pen, camera, palette, headings, marked, selected } = scene;
  const { font, band, slant, lines } = headings;
  const base = camera.rows.start - band;
  for (const { label, at } of inView(camera.columns, frame.columns, scene.slide.column)) {
    const waits = label.place === frame.columns.waiting;
    const lit = waits || label.place === marked?.column || (!label.dropped && label.text === selected.expression);
    const level = lines?.get(label.index);
    pen.save();
    pen.translate(at, base - 3);
    pen.fillStyle = waits ? palette.mark : palette.line;
    if (level) {
      if (lit) pen.fillRect(-camera.columns.cell / 2, 3 - base, camera.columns.cell, base - 1);
      pen.fillStyle = palette.line;
      pen.fillRect(Math.round(at + camera.columns.cell / 2) - at - 1, 5 - base, 1, base - 2);
      dress(scene, label);
      pen.textAlign = "center";
      level.forEach((line, i) => {
        write(pen, line, 0, (i + 0.6 - level.length) * leading * font, label.dropped ? line : undefined);
      });
      // It has no type now, so there is room below it for what it became.
      if (label.dropped && label.was) {
        pen.font = `${Math.round(0.75 * font)}px ${palette.words}`;
        write(pen, elide(pen, `→ ${label.text}`, camera.columns.cell - 2), 0, 3 + band / 2);
      }
    } else {
      const room = (base - 0.8 * font) / Math.sin(slant);
      pen.translate(0, -0.25 * font);
      pen.rotate(-slant);
      if (lit) pen.fillRect(-2, -0.55 * font, room + 4, 1.1 * font);
      dress(scene, label);
      pen.textAlign = "left";
      const text = elide(pen, columnText(label), room);
      write(pen, text, 0, 0, label.dropped ? text : undefined);
    }
    pen.restore();
  }
}

/**
 * The column whose label is at a point above the cells.
 * @type {(scene: Scene, x: number, y: number) => number}
 */
export function labelledColumn({ camera, headings }, x, y) {
  const above = camera.rows.start - headings.band - y - headings.font / 2;
  const place = camera.columns.place(headings.lines ? x : x - Math.max(above, 0) / Math.tan(headings.slant));
  const { stride } = camera.columns;
  return Math.round((place - 0.5) / stride) * stride;
}

/**
 * Names each type above its columns.
 * @type {(scene: Scene, frame: Matrix) => void}
 */
export function paintTypeNames(scene, frame) {
  const { pen, camera, palette, headings, selected } = scene;
  const [top, height] = [camera.rows.start - headings.band, headings.band - 2];
  pen.font = `600 ${Math.round(0.88 * headings.font)}px ${palette.types}`;
  pen.textAlign = "center";
  for (const { symbol, columns } of frame.bands) {
    const from = Math.max(camera.columns.pixel(columns[0]), camera.columns.start);
    const width = Math.min(camera.columns.pixel(columns[1]), scene.width) - from;
    if (width <= 0) continue;
    const lit = symbol.type === selected.type;
    const inset = width > 6 ? 1 : 0;
    pen.fillStyle = hue(symbol.type);
    pen.globalAlpha = scene.slide.settled * (lit ? 0.55 : 0.25);
    pen.fillRect(from + inset, top, width - 2 * inset, height);
    pen.globalAlpha = scene.slide.settled;
    pen.fillRect(from + inset, top + height - 2, width - 2 * inset, 2);
    pen.fillStyle = palette.ink;
    if (lit) pen.fillRect(from, top + height - 2, Math.max(width, 2), 3);
    if (width < headings.font) continue;
    const room = width > 12 * headings.font ? 12 * headings.font : Math.floor(width / 4) * 4;
    pen.fillText(abbreviate(pen, symbol.text, room), from + width / 2, top + height / 2);
  }
  pen.globalAlpha = 1;
}
