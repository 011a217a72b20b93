// The matrix as text: a table of one page of it, in which the arrow keys move from cell to cell.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { selection, selects } from "../../state/selection.js";
import { useView } from "../../state/views.js";
import { hue, number } from "../../ui/format.js";
import { SymbolText, Words } from "../../ui/symbols.jsx";
import { clamp } from "./camera.js";
import { openCell } from "./popover.jsx";
import { matrixLook, selectionOf, sought, summarise, summary, tableFocus } from "./state.js";

/** @import { MatrixBand, Matrix, MatrixLabel } from "../../types.js" */

const [pageRows, pageColumns] = [16, 12];

/** The row of the column headers. */
const header = -1;

/** @type {(place: number, count: number) => import("../../types.js").MatrixRange} */
const pageOf = (place, count) => ({ from: Math.floor(Math.max(place, 0) / count) * count, count, step: 1 });

/** @type {(span: number[], place: number) => boolean} */
const within = ([from, to], place) => from <= place && place < to;

/** @param {{of: MatrixLabel}} props */
const Heading = ({ of: { text, was, dropped } }) => (
  <>
    {was && (
      <>
        <s>
          <Words>{was}</Words>
        </s>{" "}
        →{" "}
      </>
    )}
    <Words>{text}</Words>
    {dropped && <span class="note"> (dropped)</span>}
  </>
);

/** @param {{frame: Matrix, row: MatrixLabel, column: MatrixLabel, band?: MatrixBand, focusable: boolean}} props */
function Cell({ frame: { rows, columns, bytes, states }, row, column, band, focusable }) {
  const state = bytes?.[(column.place - columns.range.from) * rows.range.count + row.place - rows.range.from] ?? 0;
  const waits = row.place === rows.waiting && column.place === columns.waiting;
  const block = band?.blocks?.some((span) => within(span, row.place)) ? band.symbol : null;
  return (
    <td
      class={[waits ? "cell-waiting" : `cell-${state}`, block && "in-block"].filter(Boolean).join(" ")}
      style={block ? { "--hue": hue(block.type) } : undefined}
      tabIndex={focusable ? 0 : -1}
      aria-colindex={column.place + 2}
      data-place={`${row.place} ${column.place}`}
    >
      <span aria-hidden="true">{waits ? "?" : states[state].symbol}</span>
      <span class="unseen">
        {waits ? "waiting for an answer" : states[state].name}
        {block && `, in block ${block.text}`}
      </span>
    </td>
  );
}

/**
 * Where a key takes the cursor.
 * @param {KeyboardEvent} event
 * @param {number[]} cursor
 * @returns {number[] | undefined}
 */
const moved = ({ key, ctrlKey }, [row, column]) =>
  ({
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    PageUp: [row - pageRows, column],
    PageDown: [row + pageRows, column],
    Home: [ctrlKey ? 0 : row, 0],
    End: [ctrlKey ? Infinity : row, Infinity],
  })[key];

/** @param {{frame: Matrix, cursor: number[], go(row: number, column: number): void}} props */
function Pager({ frame: { rows, columns }, cursor: [row, column], go }) {
  const [first, second] = [rows, columns].map(
    ({ range: { from, count } }) => `${number(from + 1)}–${number(from + count)}`,
  );
  /** @type {[string, string, number, number, boolean][]} */
  const turns = [
    ["Earlier contexts", "↑", row - pageRows, column, rows.range.from > 0],
    ["Later contexts", "↓", Math.max(row, 0) + pageRows, column, rows.range.from + pageRows < rows.size],
    ["Earlier expressions", "←", row, column - pageColumns, columns.range.from > 0],
    ["Later expressions", "→", row, column + pageColumns, columns.range.from + pageColumns < columns.size],
    ["Go to the waiting cell", "?", rows.waiting, columns.waiting, rows.waiting >= 0],
  ];
  return (
    <div class="row matrix-pager">
      <span class="note" aria-live="polite">
        Contexts {first}, expressions {second}
      </span>
      {turns.map(([name, sign, row, column, possible]) => (
        <button
          key={name}
          type="button"
          title={name}
          aria-label={name}
          aria-disabled={!possible}
          onClick={() => possible && go(row, column)}
        >
          {sign}
        </button>
      ))}
    </div>
  );
}

export function Table() {
  const ref = useRef(/** @type {HTMLTableElement | null} */ (null));
  const [wanted, setWanted] = useState([0, 0]);
  const size = summary.value ?? { rows: 1, columns: 1 };
  const cursor = [clamp(wanted[0], header, size.rows - 1), clamp(wanted[1], 0, size.columns - 1)];
  const {
    view: frame,
    error,
    stale,
  } = useView("matrix", {
    look: matrixLook.value,
    rows: pageOf(cursor[0], pageRows),
    columns: pageOf(cursor[1], pageColumns),
  });
  useEffect(() => frame && summarise(frame), [frame]);
  useEffect(() => {
    if (!sought.value) return;
    tableFocus.due = true;
    setWanted([sought.value.row, Math.max(sought.value.column, 0)]);
    sought.value = null;
  }, [sought.value]);
  useLayoutEffect(() => {
    if (stale || !tableFocus.due) return;
    tableFocus.due = false;
    /** @type {HTMLElement | null | undefined} */ (ref.current?.querySelector('[tabindex="0"]'))?.focus();
  });
  if (!frame) return error ? <p class="fault">{error}</p> : null;
  const { rows, columns, bands } = frame;

  /** @param {Event} event */
  function activate({ target }) {
    const element = /** @type {Element} */ (target).closest("[data-place]");
    if (!element) return;
    const [row, column] = (element.getAttribute("data-place") ?? "").split(" ").map(Number);
    setWanted([row, column]);
    if (row === header) selects(selectionOf(columns.labels[column - columns.range.from])).onClick();
    else openCell(row, column, element.getBoundingClientRect());
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const to = moved(event, cursor);
    if (!to && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!to) return activate(event);
    tableFocus.due = true;
    setWanted(to);
  }

  const bandsOf = columns.labels.map(({ place }) => bands.find((band) => within(band.columns, place)));
  /** @type {(row: number, column: number) => boolean} */
  const isCursor = (row, column) => row === cursor[0] && column === cursor[1];
  return (
    <>
      <div class="scrolls">
        <table
          ref={ref}
          class="matrix-table"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's pattern for a table with a cursor
          role="grid"
          aria-label="Contexts by expressions"
          aria-rowcount={rows.size + 1}
          aria-colcount={columns.size + 1}
          onClick={activate}
          onKeyDown={onKeyDown}
        >
          <thead>
            <tr aria-rowindex={1}>
              <th scope="col" class="note" aria-colindex={1}>
                Context
              </th>
              {columns.labels.map((column, j) => (
                <th
                  key={j}
                  scope="col"
                  class={column.type === selection.value.type ? "lit" : undefined}
                  tabIndex={isCursor(header, column.place) ? 0 : -1}
                  aria-colindex={column.place + 2}
                  data-place={`${header} ${column.place}`}
                >
                  <Heading of={column} /> {bandsOf[j] && <SymbolText of={bandsOf[j].symbol} />}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.labels.map((row, i) => (
              <tr key={i} aria-rowindex={row.place + 2}>
                <th scope="row" aria-colindex={1}>
                  <Heading of={row} />
                </th>
                {columns.labels.map((column, j) => (
                  <Cell
                    key={j}
                    frame={frame}
                    row={row}
                    column={column}
                    band={bandsOf[j]}
                    focusable={isCursor(row.place, column.place)}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {(rows.size > pageRows || columns.size > pageColumns) && (
        <Pager frame={frame} cursor={cursor} go={(...to) => setWanted(to)} />
      )}
    </>
  );
}
