// The canvas with all that is drawn on it. It is painted at most once a frame, and only after a change.
import { Camera } from "./camera.js";
import { paintCells, paintColours } from "./cells.js";
import { Feed } from "./feed.js";
import { arrange, paintColumnLabels, paintRowLabels, paintTypeNames } from "./headings.js";
import { paintBlocks, paintRings, paintVeils } from "./marks.js";
import { readPalette } from "./palette.js";
import { closeCell } from "./popover.jsx";
import { Slide } from "./slide.js";
import { summarise } from "./state.js";

/** @import { Matrix } from "../../types.js" */

const restAfter = 150;

export class Scene {
  camera = new Camera();
  slide = new Slide();
  feed = new Feed(this.camera, (frame) => this.#show(frame));
  /** @type {Matrix | null} */
  frame = null;
  /** @type {import("./headings.js").Headings} */
  headings = { font: 0, band: 0, slant: 0, lines: null };
  /** @type {import("../../types.js").Selection} */
  selected = {};
  /** The cell that is pointed at. @type {{row: number, column: number} | null} */
  marked = null;
  /** Whether the view goes to the waiting cell when that moves. */
  follows = true;
  /** Whether the user is panning or zooming, when speed counts for more than detail. */
  restless = false;
  width = 0;
  height = 0;
  ratio = 1;

  /** Earlier windows, shown where the newest does not reach: the widest, and the last whole one. @type {Matrix[]} */
  #behind = [];
  #requested = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #rest;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.palette = this.#readPalette();
  }

  #readPalette() {
    return readPalette(/** @type {HTMLElement} */ (this.canvas.parentElement), this.frame?.states.length ?? 0);
  }

  /** Takes up the canvas's size and the theme. It paints at once, as a printer does not wait for a frame. */
  restyle() {
    const { canvas, camera, frame } = this;
    [this.width, this.height, this.ratio] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
    [canvas.width, canvas.height] = [Math.round(this.width * this.ratio), Math.round(this.height * this.ratio)];
    this.palette = this.#readPalette();
    if (!frame || !this.width || !this.height) return;
    const whole = camera.zoom < 1 && camera.zoom <= camera.leastZoom;
    const watched = camera.rows.shows(frame.rows.waiting) && camera.columns.shows(frame.columns.waiting);
    this.headings = arrange(this, frame);
    if (whole) camera.move(0);
    if (watched) this.reveal(frame.rows.waiting, frame.columns.waiting);
    this.slide.stop();
    this.#paint();
    this.feed.follow();
  }

  /** The run has changed, so earlier windows are of no more use. */
  forget() {
    this.#behind = [];
  }

  /** @param {Matrix} frame */
  #show(frame) {
    const { camera, frame: last } = this;
    const other = last?.rows.size !== frame.rows.size || last.columns.size !== frame.columns.size;
    this.frame = frame;
    if (!last) this.palette = this.#readPalette();
    if (other) [camera.zoom, camera.rows.offset, camera.columns.offset, this.marked] = [1, 0, 0, null];
    this.headings = arrange(this, frame);
    if (last) this.slide.start(last, frame);
    const moved = other || last.rows.waiting !== frame.rows.waiting || last.columns.waiting !== frame.columns.waiting;
    // Without a waiting cell it returns to the corner where the blocks begin.
    if (moved && this.follows) this.reveal(Math.max(frame.rows.waiting, 0), Math.max(frame.columns.waiting, 0));
    if (frame.done) {
      const [widest = frame] = this.#behind;
      this.#behind = [area(widest) > area(frame) ? widest : frame, frame];
    }
    summarise(frame);
    this.repaint();
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  reveal(row, column) {
    this.camera.rows.reveal(row);
    this.camera.columns.reveal(column);
    this.repaint();
    this.feed.follow();
  }

  /** @type {(factor: number, from: number[], to: number[]) => void} */
  move(factor, from, to) {
    this.camera.move(factor, from, to);
    this.#moved();
  }

  /** @type {(x: number, y: number) => boolean} */
  pan(x, y) {
    const moved = this.camera.pan(x, y);
    if (moved) this.#moved();
    return moved;
  }

  fit() {
    this.zoom(0);
  }

  /** @param {number} factor */
  zoom(factor) {
    const { camera } = this;
    // A corner of the matrix that is in view stays there.
    const anchor = [camera.columns, camera.rows].map((axis, i) => (axis.offset ? camera.centre[i] : axis.start));
    this.move(factor, anchor, anchor);
  }

  /** The user has moved the camera. */
  #moved() {
    closeCell();
    this.restless = true;
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => {
      this.restless = false;
      this.repaint();
    }, restAfter);
    this.repaint();
    this.feed.follow();
  }

  repaint() {
    this.#requested ||= requestAnimationFrame(() => {
      this.#requested = 0;
      this.#paint();
    });
  }

  #paint() {
    const { pen, frame, camera, slide } = this;
    pen.setTransform(this.ratio, 0, 0, this.ratio, 0, 0);
    pen.clearRect(0, 0, this.width, this.height);
    if (!frame) return;
    slide.tick();
    pen.textBaseline = "middle";
    const [left, top] = [camera.columns.start, camera.rows.start];
    const [right, bottom] = [camera.columns.pixel(frame.columns.size), camera.rows.pixel(frame.rows.size)];
    pen.save();
    pen.beginPath();
    pen.rect(left, top, Math.min(right, this.width) - left, Math.min(bottom, this.height) - top);
    pen.clip();
    for (const earlier of this.#behind) if (earlier !== frame && !slide.moving) paintColours(this, earlier);
    paintCells(this, frame);
    paintVeils(this, frame);
    pen.strokeStyle = this.palette.line;
    pen.lineWidth = 2;
    pen.strokeRect(left, top, right - left, bottom - top);
    paintBlocks(this, frame);
    paintRings(this, frame);
    pen.restore();
    paintRowLabels(this, frame);
    paintColumnLabels(this, frame);
    paintTypeNames(this, frame);
    this.#paintThumbs();
    if (slide.moving) this.repaint();
  }

  /** Shows, as scroll bars would, which part is in view. */
  #paintThumbs() {
    const { pen, camera } = this;
    pen.fillStyle = this.palette.muted;
    pen.globalAlpha = 0.7;
    for (const axis of [camera.rows, camera.columns]) {
      if (axis.span > axis.size - 0.01) continue;
      const length = Math.max((axis.room * axis.span) / axis.size, 14);
      const from = axis.start + ((axis.room - length) * axis.offset) / (axis.size - axis.span);
      if (axis === camera.rows) pen.fillRect(this.width - 4, from, 4, length);
      else pen.fillRect(from, this.height - 4, length, 4);
    }
    pen.globalAlpha = 1;
  }
}

/** @param {Matrix} frame */
const area = ({ rows: { range: rows }, columns: { range: columns } }) =>
  rows.count * rows.step * columns.count * columns.step;
