import { ask, status } from "../../state/learner.js";
import { dismiss, notify, report } from "../../state/notices.js";
import { look } from "../../state/session.js";
import { download } from "../../ui/files.js";
import { capital, count, number } from "../../ui/format.js";
import { Menu, Tick } from "../../ui/menu.jsx";
import { Panel } from "../../ui/panel.jsx";
import { ZoomButtons } from "../../ui/zoom.jsx";
import { Drawing, shown } from "./drawing.jsx";
import { Legend } from "./legend.jsx";
import { Popover } from "./popover.jsx";
import { asTable, failure, matrixLook, summary } from "./state.js";
import { Table } from "./table.jsx";
import "./matrix.css";

const formats = [
  ["svg", "Matrix as SVG", "image/svg+xml"],
  ["csv", "Matrix as CSV", "text/csv;charset=utf-8"],
];

/**
 * Go reads the cells a little at a time, so that the page stays usable.
 * @param {string} format
 * @param {string} type
 */
async function save(format, type) {
  const slow = setTimeout(() => notify("matrix", { text: "Reading the matrix for export…" }), 500);
  try {
    const query = { look: matrixLook.peek(), format };
    let reply = await ask("matrixExport", query);
    while (!reply.done) reply = await ask("matrixExport", query);
    download(`matrix.${format}`, reply.bytes ?? "", type);
  } finally {
    clearTimeout(slow);
    dismiss("matrix");
  }
}

const Tools = () => (
  <>
    <Tick checked={!matrixLook.value.original} onChange={(on) => look({ order: on ? "" : "original" })}>
      Reordered
    </Tick>
    {!asTable.value && <ZoomButtons camera={() => shown.value} what="matrix" />}
    <Menu label="View">
      <Tick checked={matrixLook.value.slash} onChange={(on) => look({ notation: on ? "slash" : "" })}>
        Contexts with slashes: <span class="words">John \ S / Mary</span>
      </Tick>
      <Tick checked={asTable.value} onChange={(on) => look({ matrix: on ? "table" : "" })}>
        As a table
      </Tick>
      <hr />
      <p class="note">Drag to pan. Pinch, or hold Ctrl and scroll, to zoom.</p>
      <p class="note">Labels in italics were rewritten; those struck out were dropped. Click a cell to see how.</p>
    </Menu>
    <Menu label="Export">
      {formats.map(([format, label, type]) => (
        <button
          key={format}
          type="button"
          onClick={() => save(format, type).catch(report("The matrix was not exported"))}
        >
          {label}
        </button>
      ))}
    </Menu>
  </>
);

function Hint() {
  if (!summary.value || !status.value?.ready) return <>Which expression fits which context.</>;
  const { rows, columns, rowsDropped, columnsDropped } = summary.value;
  let more = "Click a cell to answer it.";
  if (status.value.method.predicts) {
    more = `${count(status.value.answered, "answer")} for ${count(rows * columns, "cell")}; the rest are predicted.`;
  } else if (rowsDropped + columnsDropped > 0) {
    more = `${number(rows - rowsDropped)} × ${number(columns - columnsDropped)} remain after rewriting.`;
  }
  return (
    <>
      <strong>
        {count(rows, "context")} × {count(columns, "expression")}.
      </strong>{" "}
      {more}
    </>
  );
}

export const Matrix = () => (
  <Panel id="matrix" title="Substitution matrix" hint={<Hint />} tools={<Tools />}>
    {failure.value && status.value?.ready && <p class="fault">{capital(failure.value)}.</p>}
    {asTable.value ? <Table /> : <Drawing />}
    <Legend />
    <Popover />
  </Panel>
);
