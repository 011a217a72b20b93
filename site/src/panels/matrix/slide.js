// Rows and columns slide from their last places to their new ones.

/** @import { Matrix, MatrixAxis } from "../../types.js" */

const duration = 420;
const maxCells = 3000;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Where each row or column that has moved was last seen, by its new place.
 * @param {MatrixAxis} before
 * @param {MatrixAxis} after
 * @param {(place: number) => number} seenAt
 */
function origins(before, after, seenAt) {
  const seen = new Map(before.labels.map(({ index, place }) => [index, place]));
  const moved = after.labels.some(({ index, place }) => (seen.get(index) ?? place) !== place);
  if (!moved || after.labels.length !== after.range.count) return null;
  return new Map(
    after.labels.map(({ index, place }) => [place, seen.has(index) ? seenAt(seen.get(index) ?? 0) : place]),
  );
}

export class Slide {
  /** @type {Map<number, number> | null} */
  #rows = null;
  /** @type {Map<number, number> | null} */
  #columns = null;
  #began = -duration;
  #progress = 1;

  /**
   * @param {Matrix} before
   * @param {Matrix} after
   */
  start(before, after) {
    const same = before.rows.size === after.rows.size && before.columns.size === after.columns.size;
    if (calm.matches || !same || (after.bytes?.length ?? 0) > maxCells) return this.stop();
    const rows = origins(before.rows, after.rows, this.row);
    const columns = origins(before.columns, after.columns, this.column);
    if (!rows && !columns) return;
    [this.#rows, this.#columns, this.#began, this.#progress] = [rows, columns, performance.now(), 0];
  }

  stop() {
    [this.#began, this.#progress] = [-duration, 1];
  }

  tick() {
    const time = Math.min((performance.now() - this.#began) / duration, 1);
    this.#progress = 1 - (1 - time) ** 3;
  }

  get moving() {
    return this.#progress < 1;
  }

  /** The opacity of what is drawn at the new places only. */
  get settled() {
    return this.#progress ** 6;
  }

  /** @type {(origins: Map<number, number> | null, place: number) => number} */
  #between = (origins, place) => place + ((origins?.get(place) ?? place) - place) * (1 - this.#progress);

  /** @param {number} place */
  row = (place) => this.#between(this.#rows, place);

  /** @param {number} place */
  column = (place) => this.#between(this.#columns, place);
}
