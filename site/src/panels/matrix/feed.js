// Fetches the window that the camera needs, one request at a time.
import { ask } from "../../state/learner.js";
import { failure } from "./state.js";

/** @import { Camera } from "./camera.js" */
/** @import { Matrix, MatrixLook, MatrixQuery, MatrixRange } from "../../types.js" */

/** Milliseconds before a half-read window is shown. */
const patience = 150;
/** A reply that took more milliseconds than this would delay a click, so the next waits for quiet. */
const costly = 12;
const quiet = 300;

/** @type {(a: MatrixRange, b: MatrixRange) => boolean} */
const covers = (a, b) =>
  a.step === b.step && a.from <= b.from && a.from + a.count * a.step >= b.from + b.count * b.step;

export class Feed {
  /** @type {MatrixLook | null} null while nothing is wanted */
  #look = null;
  /** @type {MatrixQuery | null} */
  #query = null;
  #done = false;
  #busy = false;
  #shownAt = 0;
  #effort = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Camera} camera
   * @param {(frame: Matrix) => void} show
   */
  constructor(camera, show) {
    this.camera = camera;
    this.show = show;
  }

  /**
   * The run or the look has changed.
   * @param {MatrixLook | null} look
   */
  refresh(look) {
    clearTimeout(this.#timer);
    const overdue = performance.now() - this.#shownAt > 30 * this.#effort + 2 * quiet;
    const waits = look === this.#look && this.#effort > costly && !overdue;
    this.#look = look;
    // Even no wait lets the question be painted first.
    this.#timer = setTimeout(() => this.#restart(), waits ? quiet : 0);
  }

  #restart() {
    this.#query = null;
    this.#effort = 0;
    this.follow();
  }

  /**
   * @param {MatrixLook} look
   * @param {number} margin
   * @returns {MatrixQuery}
   */
  #wanted(look, margin) {
    const axes = [this.camera.rows, this.camera.columns];
    const [rows, columns] = axes.map((axis) => axis.range(margin));
    const [down, across] = [rows, columns].map(({ step }, i) => Math.max(1, axes[i].stride / step));
    return { look, rows, columns, strides: [down, across] };
  }

  /** The next request, if one is needed. A moving camera gets a margin, which a click does not pay for. */
  #next() {
    const [look, query] = [this.#look, this.#query];
    if (!look) return null;
    if (!query) return this.#wanted(look, 0);
    const { rows, columns, strides } = this.#wanted(look, 0);
    if (covers(query.rows, rows) && covers(query.columns, columns) && `${strides}` === `${query.strides}`) {
      return this.#done ? null : query;
    }
    return this.#wanted(look, 0.3);
  }

  /** Catches up with the camera. */
  async follow() {
    if (this.#busy) return;
    this.#busy = true;
    const began = performance.now();
    try {
      for (let query = this.#next(); query; query = this.#next()) {
        this.#query = query;
        /** @type {Matrix} */
        const frame = await ask("matrix", query);
        this.#done = frame.done;
        this.#effort = Math.max(this.#effort, frame.effort);
        if (!this.#look || (!frame.done && performance.now() - Math.max(began, this.#shownAt) < patience)) continue;
        this.#shownAt = performance.now();
        this.show(frame);
      }
    } catch (error) {
      this.#done = true;
      failure.value = /** @type {Error} */ (error).message;
    }
    this.#busy = false;
  }
}
