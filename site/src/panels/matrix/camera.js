// Which part of the matrix is in view, and how large. Places are in cells, and lengths in CSS pixels.

/** @import { MatrixRange } from "../../types.js" */

const maxZoom = 3;
const leastBin = 2;

/** So few rows or columns are always fetched together, and their labels measured. */
export const few = 32;

/** @type {(x: number, least: number, most: number) => number} */
export const clamp = (x, least, most) => Math.max(least, Math.min(x, most));

/** @param {number} x */
const powerOfTwo = (x) => 2 ** Math.max(0, Math.ceil(Math.log2(x)));

/** The rows or the columns. */
export class Axis {
  size = few;
  /** Where the cells begin on the canvas, and how far they may reach. */
  start = 0;
  room = 1;
  /** Past that room, cells show but the last one never stands. */
  spill = 0;
  /** The length of a cell when all are in view, when not zoomed, and now. */
  fit = 1;
  usual = 1;
  cell = 1;
  /** The least distance between two labels. */
  pitch = 1;
  /** The place at `start`. */
  offset = 0;

  /** @param {{size: number, start: number, room: number, spill: number, least: number, most: number, pitch: number}} frame */
  set({ size, start, room, spill, least, most, pitch }) {
    Object.assign(this, { size, start, room: Math.max(room, 1), spill, pitch });
    this.fit = Math.min(this.room / Math.max(size, 1), most);
    this.usual = this.fit >= least ? this.fit : least * 1.2;
  }

  /** @param {number} place */
  pixel = (place) => this.start + (place - this.offset) * this.cell;

  /** @param {number} pixel */
  place = (pixel) => this.offset + (pixel - this.start) / this.cell;

  get span() {
    return this.room / this.cell;
  }

  /** The pixel where the cells in view end. */
  get end() {
    return Math.min(this.start + this.room, this.pixel(this.size));
  }

  /** Places from one label to the next. */
  get stride() {
    return powerOfTwo(this.pitch / this.cell);
  }

  /**
   * Brings a place to a pixel, as nearly as the matrix's ends allow.
   * @param {number} place
   * @param {number} pixel
   */
  put(place, pixel) {
    this.offset = clamp(place - (pixel - this.start) / this.cell, 0, this.size - this.span);
  }

  /** @param {number} place */
  shows = (place) => place >= this.offset - 0.01 && place + 1 <= this.offset + this.span + 0.01;

  /** @param {number} place -1 for none */
  reveal(place) {
    if (place >= 0 && !this.shows(place)) this.put(place - Math.floor(this.span / 4), this.start);
  }

  /**
   * The bins in view, and some around them.
   * @param {number} margin as a share of those in view
   * @returns {MatrixRange}
   */
  range(margin) {
    if (this.size <= few) return { from: 0, count: few, step: 1 };
    const step = powerOfTwo(leastBin / this.cell);
    const grain = Math.max(step, this.stride);
    const from = Math.max(0, Math.floor((this.offset - margin * this.span) / grain) * grain);
    const to = Math.min(this.size, this.offset + (1 + margin) * this.span + this.spill / this.cell);
    return { from, count: Math.ceil((to - from) / step), step };
  }
}

export class Camera {
  rows = new Axis();
  columns = new Axis();
  zoom = 1;

  /** Zooming out stops, for each axis, once all of it is in view. */
  get leastZoom() {
    return Math.min(this.rows.fit / this.rows.usual, this.columns.fit / this.columns.usual);
  }

  /**
   * Zooms, and moves what was at one point to another.
   * @param {number} factor
   * @param {number[]} [from]
   * @param {number[]} [to]
   */
  move(factor, from = [this.columns.start, this.rows.start], to = from) {
    this.zoom = clamp(this.zoom * factor, this.leastZoom, maxZoom);
    [this.columns, this.rows].forEach((axis, i) => {
      const place = axis.place(from[i]);
      axis.cell = Math.max(axis.usual * this.zoom, axis.fit);
      axis.put(place, to[i]);
    });
  }

  get centre() {
    return [this.columns, this.rows].map((axis) => (axis.start + axis.end) / 2);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {boolean} whether anything moved
   */
  pan(x, y) {
    const before = [this.columns.offset, this.rows.offset];
    this.move(1, [x, y], [0, 0]);
    return Math.abs(before[0] - this.columns.offset) + Math.abs(before[1] - this.rows.offset) > 1e-6;
  }
}
