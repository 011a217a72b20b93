// Which part of a diagram is in view. The camera follows the drawing until the user moves it.
import { listen } from "../gestures.js";
import { fontSize } from "./layout.js";

/** The least readable scale, as a share of the page's type size. */
export const leastScale = 0.74;

/**
 * The centre of a window on one axis: on the focus, but not past the ends of the whole.
 * @param {number} room
 * @param {number} start
 * @param {number} length
 * @param {number} focus
 */
const centre = (room, start, length, focus) =>
  length <= room ? start + length / 2 : Math.min(Math.max(focus, start + room / 2), start + length - room / 2);

/** The scale at which a drawing's words have the page's type size. */
export const usualScale = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / fontSize;

export class Camera {
  /** @type {"readable" | "whole" | "manual"} */
  mode = "readable";
  whole = { x: 0, y: 0, width: 1, height: 1 };
  focus = this.whole;
  /** A point p of the drawing is at k × p + (x, y) in the frame. */
  #view = { x: 0, y: 0, k: 1 };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #rest;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} stage
   */
  constructor(frame, stage) {
    this.frame = frame;
    this.stage = stage;
    listen(frame, this);
  }

  /** @type {(x: number, y: number, k: number, glides?: boolean) => void} */
  #show(x, y, k, glides = false) {
    const { style, classList } = this.stage;
    classList.toggle("gliding", glides && Boolean(style.transform));
    style.transform = `translate(${x}px, ${y}px) scale(${k})`;
    this.#view = { x, y, k };
  }

  /** Shows all of the drawing if its words stay readable, and otherwise the part in focus. */
  follow(glides = true) {
    const { clientWidth, clientHeight } = this.frame;
    if (this.mode === "manual" || !clientWidth || !clientHeight) return;
    const [{ whole, focus }, usual] = [this, usualScale()];
    const most = this.frame.closest(".full") ? 2.2 : 1.4;
    const fitting = Math.min(clientWidth / whole.width, clientHeight / whole.height, most * usual);
    const k = this.mode === "whole" ? fitting : Math.max(fitting, leastScale * usual);
    const [width, height] = [clientWidth / k, clientHeight / k];
    const x = centre(width, whole.x, whole.width, focus.x + Math.min(focus.width, width) / 2);
    const y = centre(height, whole.y, whole.height, focus.y + Math.min(focus.height, height) / 2);
    this.#show(clientWidth / 2 - k * x, clientHeight / 2 - k * y, k, glides);
  }

  /** Shows the whole drawing however small; pressed again, it goes back to a readable size. */
  fit() {
    this.mode = this.mode === "whole" ? "readable" : "whole";
    this.follow();
  }

  /** Follows again if the user has moved all of the focus out of sight. */
  recall() {
    const [{ x, y, k }, { focus, frame }] = [this.#view, this];
    const [left, top] = [x + k * focus.x, y + k * focus.y];
    const inSight =
      left + k * focus.width > 0 && top + k * focus.height > 0 && left < frame.clientWidth && top < frame.clientHeight;
    if (inSight) return;
    this.mode = "readable";
    this.follow();
  }

  /** @type {(factor: number, from: number[], to: number[]) => void} */
  move(factor, from, to) {
    const [view, { whole, frame, stage }] = [this.#view, this];
    const k = Math.min(Math.max(view.k * factor, 0.02), 6);
    /** Some of the drawing stays in sight. @type {(at: number, start: number, length: number, room: number) => number} */
    const within = (at, start, length, room) =>
      Math.min(Math.max(at, room / 4 - k * (start + length)), (3 * room) / 4 - k * start);
    this.mode = "manual";
    this.#show(
      within(to[0] - ((from[0] - view.x) * k) / view.k, whole.x, whole.width, frame.clientWidth),
      within(to[1] - ((from[1] - view.y) * k) / view.k, whole.y, whole.height, frame.clientHeight),
      k,
    );
    // During a gesture the browser moves a picture of the drawing, and repaints it sharply at the end.
    stage.classList.add("moving");
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => stage.classList.remove("moving"), 150);
  }

  /** @type {(x: number, y: number) => boolean} */
  pan(x, y) {
    const before = this.#view;
    this.move(1, [x, y], [0, 0]);
    return Math.abs(before.x - this.#view.x) + Math.abs(before.y - this.#view.y) > 0.01;
  }

  /** @param {number} factor */
  zoom(factor) {
    const middle = [this.frame.clientWidth / 2, this.frame.clientHeight / 2];
    this.move(factor, middle, middle);
  }
}
