// What the drawing, the table and the panel around them share.
import { computed, signal } from "@preact/signals";
import { look, looking } from "../../state/session.js";

/** @import { Matrix, MatrixLabel } from "../../types.js" */

const order = looking("order");
const notation = looking("notation");
const form = looking("matrix");

export const matrixLook = computed(() => ({ original: order.value === "original", slash: notation.value === "slash" }));
export const asTable = computed(() => form.value === "table");

/** Set when the table is to take the focus, once it has its cells. */
export const tableFocus = { due: false };

/** Swaps the drawing, which has the focus, for the table. */
export function enterTable() {
  tableFocus.due = true;
  look({ matrix: "table" });
}

/** @typedef {{rows: number, columns: number, rowsDropped: number, columnsDropped: number, states: Matrix["states"]}} Summary */

export const summary = signal(/** @type {Summary | null} */ (null));
export const failure = signal("");

/**
 * Frames come many times a second, and seldom change the summary.
 * @param {Matrix} frame
 */
export function summarise({ rows, columns, states }) {
  const next = {
    rows: rows.size,
    columns: columns.size,
    rowsDropped: rows.dropped,
    columnsDropped: columns.dropped,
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
  return dropped ? `${rewriting}, and has left the matrix` : rewriting;
}

/**
 * Keeps right-to-left words from mixing with the text around them.
 * @param {string} text
 */
export const isolated = (text) => `\u2068${text}\u2069`;
