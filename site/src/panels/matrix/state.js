// What the drawing, the table and the panel around them share.
import { computed, signal } from "@preact/signals";
import { status } from "../../state/learner.js";
import { pinned } from "../../state/selection.js";
import { look, looking } from "../../state/session.js";

/** @import { Matrix, MatrixLabel } from "../../types.js" */

const order = looking("order");
const notation = looking("notation");
const form = looking("matrix");

const extent = looking("extent");

/** The size of the whole matrix, and the rows and columns of a digest that the panel has room for. */
export const wholeSize = signal(/** @type {import("../../types.js").MatrixSize | null} */ (null));
export const room = signal(/** @type {import("../../types.js").DigestRoom | null} */ (null));

/** A digest stands in for a matrix that is too large to show whole, or whose cells need not show every type. */
const digestsAsARule = computed(() => {
  const [size, fits] = [wholeSize.value, room.value];
  if (order.value === "original" || !size || !fits) return false;
  return Boolean(status.value?.method.predicts) || size.rows > fits.rows - 3 || size.columns > 0.65 * fits.columns;
});
export const digests = computed(() => (extent.value ? extent.value === "blocks" : digestsAsARule.value));

/** @param {string} chosen "blocks" or "whole" */
export const chooseExtent = (chosen) => look({ extent: (chosen === "blocks") === digestsAsARule.value ? "" : chosen });

/** The pinned type. It stays open while one of its cells is pinned in its place. */
const openedType = signal(/** @type {number | undefined} */ (undefined));
pinned.subscribe((chosen) => {
  if (chosen?.sentence === undefined) openedType.value = chosen?.type;
});

/** Equal looks are one object, so that nothing is asked for again. */
const lookText = computed(() =>
  JSON.stringify({
    original: order.value === "original",
    slash: notation.value === "slash",
    ...(digests.value && { room: room.value, opened: openedType.value }),
  }),
);
export const matrixLook = computed(
  () => /** @type {import("../../types.js").MatrixLook} */ (JSON.parse(lookText.value)),
);

/** What the search has found, for the drawing or the table to go to. */
export const sought = signal(/** @type {import("../../types.js").MatrixHit | null} */ (null));

export const asTable = computed(() => form.value === "table");

/** Set when the table is to take the focus, once it has its cells. */
export const tableFocus = { due: false };

/** Swaps the drawing, which has the focus, for the table. */
export function enterTable() {
  tableFocus.due = true;
  look({ matrix: "table" });
}

/** @typedef {{rows: number, columns: number, rowsDropped: number, columnsDropped: number, omitted: number, states: Matrix["states"]}} Summary */

export const summary = signal(/** @type {Summary | null} */ (null));
export const failure = signal("");

/**
 * Frames come many times a second, and seldom change the summary.
 * @param {Matrix} frame
 */
export function summarise({ rows, columns, omitted, states }) {
  const next = {
    rows: rows.size,
    columns: columns.size,
    rowsDropped: rows.dropped,
    columnsDropped: columns.dropped,
    omitted,
    states,
  };
  if (JSON.stringify(next) !== JSON.stringify(summary.peek())) summary.value = next;
  failure.value = "";
}

/**
 * What a column's label selects.
 * @param {MatrixLabel} column
 */
export const selectionOf = ({ type, text }) => (type > 0 ? { type, expression: text } : { expression: text });

/**
 * A label in full, with what equations have done to it.
 * @param {MatrixLabel} label
 */
export function history({ text, was, dropped }) {
  const rewriting = was ? `${isolated(was)} was rewritten to ${isolated(text)}` : isolated(text);
  return dropped ? `${rewriting}, and was dropped` : rewriting;
}

/**
 * Keeps right-to-left words from mixing with the text around them.
 * @param {string} text
 */
export const isolated = (text) => `\u2068${text}\u2069`;
