import { batch } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { ask, status } from "../../state/learner.js";
import { dismiss, notify, report } from "../../state/notices.js";
import { look } from "../../state/session.js";
import { useView } from "../../state/views.js";
import { download } from "../../ui/files.js";
import { capital, count, number } from "../../ui/format.js";
import { Menu, Tick } from "../../ui/menu.jsx";
import { Panel } from "../../ui/panel.jsx";
import { useSpace } from "../../ui/space.js";
import { Switch } from "../../ui/switch.jsx";
import { ZoomButtons } from "../../ui/zoom.jsx";
import { Digest } from "./digest.jsx";
import { Drawing, shown } from "./drawing.jsx";
import { roomIn } from "./geometry.js";
import { Legend } from "./legend.jsx";
import { Popover } from "./popover.jsx";
import { Search } from "./search.jsx";
import { asTable, chooseExtent, digests, failure, matrixLook, room, summary, wholeSize } from "./state.js";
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
    <Switch
      label="How much of the matrix shows"
      value={digests.value ? "blocks" : "whole"}
      options={{ blocks: "Blocks", whole: "Whole" }}
      onChange={chooseExtent}
    />
    <Menu label="View">
      <Tick checked={matrixLook.value.slash} onChange={(on) => look({ notation: on ? "slash" : "" })}>
        Contexts with slashes: <span class="words">John \ S / Mary</span>
      </Tick>
      <Tick checked={asTable.value} onChange={(on) => look({ matrix: on ? "table" : "" })}>
        As a table
      </Tick>
      <hr />
      <p class="note">In the whole matrix, drag to pan. Pinch, or hold Ctrl and scroll, to zoom.</p>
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
  const [size, part, run] = [wholeSize.value, summary.value, status.value];
  if (!size || !part || !run?.ready) return <>Which expression fits which context.</>;
  let more = "Click a cell to answer it.";
  if (digests.value) {
    more = `Here ${part.rows} × ${part.columns}, ${part.omitted ? `with no room for ${count(part.omitted, "type")}` : "each type a block"}.`;
  } else if (run.method.predicts) {
    more = `${count(run.answered, "answer")} for ${count(size.rows * size.columns, "cell")}; the rest are predicted.`;
  } else if (part.rowsDropped + part.columnsDropped > 0) {
    more = `${number(size.rows - part.rowsDropped)} × ${number(size.columns - part.columnsDropped)} remain after rewriting.`;
  }
  return (
    <>
      <strong>
        {count(size.rows, "context")} × {count(size.columns, "expression")}.
      </strong>{" "}
      {more}
    </>
  );
}

const WholeTools = () => (
  <div class="row matrix-tools">
    <Search />
    <Tick
      checked={!matrixLook.value.original}
      onChange={(on) => look({ order: on ? "" : "original", extent: "whole" })}
    >
      Reordered
    </Tick>
    {!asTable.value && <ZoomButtons camera={() => shown.value} what="matrix" />}
  </div>
);

function Body() {
  const [ref, space] = useSpace();
  const { view: size } = useView("matrixSize", {});
  useLayoutEffect(() => {
    batch(() => {
      wholeSize.value = size ?? null;
      room.value = space && roomIn(space);
    });
  }, [size?.rows, size?.columns, space]);
  const known = space && wholeSize.value;
  return (
    <div ref={ref} class="panel-body matrix-body">
      {known && !digests.value && <WholeTools />}
      {known && (asTable.value ? <Table /> : digests.value ? <Digest space={space} /> : <Drawing />)}
    </div>
  );
}

export const Matrix = () => (
  <Panel id="matrix" title="Substitution matrix" hint={<Hint />} tools={<Tools />}>
    {failure.value && status.value?.ready && <p class="fault">{capital(failure.value)}.</p>}
    <Body />
    <Legend />
    <Popover />
  </Panel>
);
