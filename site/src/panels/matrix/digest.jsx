// The matrix cut down to its blocks. It is small, so it is drawn whole, as SVG.
import { useEffect, useMemo, useRef } from "preact/hooks";
import { status } from "../../state/learner.js";
import { selection, selects } from "../../state/selection.js";
import { useView } from "../../state/views.js";
import { capital, hue } from "../../ui/format.js";
import { arrange, slant, widthOf } from "./geometry.js";
import { openCell } from "./popover.jsx";
import { enterTable, matrixLook, selectionOf, summarise } from "./state.js";
import "./digest.css";

/** @import { Matrix, MatrixBand, MatrixLabel } from "../../types.js" */
/** @import { Space } from "../../ui/space.js" */
/** @import { Geometry } from "./geometry.js" */

const all = { from: 0, count: 200, step: 1 };

/** States that are left blank, by their numbers in Go's method.Cell: open, and predicted no. */
const isBlank = (/** @type {number} */ state) =>
  state === 0 || (state === 7 && Boolean(status.peek()?.method.predicts));

/** @type {(frame: Matrix, row: number, column: number) => number} */
const stateAt = ({ bytes, rows }, row, column) => bytes?.[column * rows.size + row] ?? 0;

/** @type {(x: number, y: number) => {transform: string}} */
const at = (x, y) => ({ transform: `translate(${x}px, ${y}px)` });

/**
 * Labels with keys that last from answer to answer. An element that is moved in the document jumps
 * where it should slide, so they are in the order of their keys.
 * @param {MatrixLabel[]} labels
 */
const keyed = (labels) =>
  labels
    .map((label, i) => ({
      ...label,
      key: `${label.was ?? label.text}\n${labels.slice(0, i).filter(({ text }) => text === label.text).length}`,
    }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));

/** @param {{frame: Matrix, band: MatrixBand, name: string, geometry: Geometry}} props */
function Block({ frame, band, name, geometry: { left, top, across, down, font } }) {
  const [[first, last], [from, to], { type }] = [band.blocks?.[0] ?? [0, 0], band.columns, band.symbol];
  const [width, height] = [1.1 * widthOf(name, font) + 0.5 * font, Math.min(1.35 * font, down * (last - first))];
  const [x, y] = [left + across * frame.columns.size + 3, top + (down * (first + last)) / 2];
  return (
    <g class={`block${selection.value.type === type ? " lit" : ""}`} style={{ "--hue": hue(type) }}>
      <rect
        class={band.provisional ? "outline provisional" : "outline"}
        style={at(left + across * from, top + down * first)}
        width={across * (to - from)}
        height={down * (last - first)}
      />
      <path class="leader" d={`M${left + across * to} ${y}H${x}`} />
      <g class="name" style={at(x, y)} {...selects({ type })}>
        <title>{band.symbol.text}</title>
        <rect y={-height / 2} width={width} height={height} rx={3} />
        <text x={width / 2}>{name}</text>
      </g>
    </g>
  );
}

/** @param {{frame: Matrix, geometry: Geometry}} props */
function Cells({ frame, geometry }) {
  const { left, top, across, down, font, level } = geometry;
  const [rows, columns, contexts, expressions] = useMemo(
    () => [keyed(frame.rows.labels), keyed(frame.columns.labels), geometry.contexts(), geometry.expressions()],
    [geometry],
  );
  /** @type {(row: (typeof rows)[0], column: number) => import("preact").ComponentChildren} */
  function cell({ key, place }, column) {
    const waits = place === frame.rows.waiting && column === frame.columns.waiting;
    const state = stateAt(frame, place, column);
    return (
      (waits || !isBlank(state)) && (
        <g key={key} class={`cell-${waits ? "waiting" : state}`} style={at(0, down * place)}>
          <rect x={0.5} y={0.5} width={across - 1} height={down - 1} />
          <text x={across / 2} y={down / 2}>
            {waits ? "?" : frame.states[state].symbol}
          </text>
        </g>
      )
    );
  }
  const marks = useMemo(() => columns.map(({ place }) => rows.map((row) => cell(row, place))), [geometry]);
  // Only a column that has changed its type slides. The others give way at once, which costs no frames.
  const types = useRef(new Map());
  const sliding = useMemo(() => {
    const before = types.current;
    types.current = new Map(columns.map(({ key, type }) => [key, type]));
    return columns.map(({ key, type }) => before.has(key) && before.get(key) !== type);
  }, [frame]);
  const { type, expression } = selection.value;
  return (
    <>
      {rows.map(({ key, place, text }) => (
        <text
          key={key}
          class={place === frame.rows.waiting ? "context asked-here" : "context"}
          style={at(left - 4, top + down * (place + 0.5))}
        >
          <title>{text}</title>
          {contexts[place]}
        </text>
      ))}
      {columns.map((column, i) => {
        const { key, place, text } = column;
        const lit = expression ? expression === text : column.type === type;
        return (
          <g key={key} class={sliding[i] ? "slides" : undefined} style={at(left + across * place, top)}>
            <text
              class={`expression${lit || place === frame.columns.waiting ? " asked-here" : ""}`}
              text-anchor={level ? "middle" : "start"}
              transform={
                level ? `translate(${across / 2} ${-0.75 * font})` : `translate(${across / 2} -4) rotate(${-slant})`
              }
              {...selects(selectionOf(column))}
            >
              <title>{text}</title>
              {expressions[place].map((line, n, { length }) => (
                <tspan key={n} x={0} y={-1.15 * font * (length - 1 - n)}>
                  {line}
                </tspan>
              ))}
            </text>
            {marks[i]}
          </g>
        );
      })}
    </>
  );
}

/** @param {{frame: Matrix, space: Space}} props */
function Figure({ frame, space }) {
  const geometry = useMemo(() => arrange(frame, space), [frame, space]);
  const { left, top, across, down, font, size } = geometry;
  const names = useMemo(geometry.names, [geometry]);
  const [width, height] = [across * frame.columns.size, down * frame.rows.size];
  const lines = [
    ...Array.from({ length: frame.rows.size + 1 }, (_, i) => `M${left} ${top + i * down}h${width}`),
    ...Array.from({ length: frame.columns.size + 1 }, (_, i) => `M${left + i * across} ${top}v${height}`),
  ];
  /** @param {MouseEvent & {currentTarget: SVGRectElement}} event */
  function click({ clientX, clientY, currentTarget }) {
    const { x, y } = currentTarget.getBoundingClientRect();
    const [row, column] = [Math.floor((clientY - y) / down), Math.floor((clientX - x) / across)];
    openCell(row, column, new DOMRect(x + column * across, y + row * down, across, down));
  }
  return (
    <svg aria-hidden="true" {...size} viewBox={`0 0 ${size.width} ${size.height}`} font-size={font}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the table has the same cells for the keyboard */}
      <rect class="ground" x={left} y={top} width={width} height={height} onClick={click} />
      <path class="rules" d={lines.join("")} />
      <Cells frame={frame} geometry={geometry} />
      {frame.bands.map((band, i) => (
        <Block key={band.symbol.type} frame={frame} band={band} name={names[i]} geometry={geometry} />
      ))}
    </svg>
  );
}

/** @param {{space: Space}} props */
export function Digest({ space }) {
  const { view: frame, error } = useView("matrix", { look: matrixLook.value, rows: all, columns: all });
  useEffect(() => frame && summarise(frame), [frame]);
  return (
    <div
      class="digest"
      role="img"
      aria-label="Drawing of the matrix's blocks. Enter shows it as a table."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and leads to the table
      tabIndex={0}
      onKeyDown={(event) => event.key === "Enter" && enterTable()}
    >
      {error && <p class="fault">{capital(error)}.</p>}
      {frame && frame.rows.size > 0 && <Figure frame={frame} space={space} />}
    </div>
  );
}
