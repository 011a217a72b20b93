import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ask, revision, status } from "../../state/learner.js";
import { appearance } from "../../state/preferences.js";
import { pinned, previewed, selection, selects } from "../../state/selection.js";
import { useOnScreen } from "../../state/views.js";
import { listen } from "../../ui/gestures.js";
import { labelledColumn } from "./headings.js";
import { answeredHere, asking, openCell } from "./popover.jsx";
import { Scene } from "./scene.js";
import { enterTable, history, matrixLook, selectionOf, sought } from "./state.js";

/** @import { Selection } from "../../types.js" */
/** @import { MatrixAxis } from "../../types.js" */

/** The scene on show, for the panel's buttons. */
export const shown = signal(/** @type {Scene | null} */ (null));

/** A click on cells smaller than this zooms in, as it could not hit the one that was meant. */
const leastToAnswer = 9;

/** @type {(side: MatrixAxis, place: number) => import("../../types.js").MatrixLabel | undefined} */
const labelAt = ({ labels }, place) => labels.find((label) => label.place === place);

/**
 * What is under the pointer.
 * @param {Scene} scene
 * @param {MouseEvent} event
 * @returns {{cell?: {row: number, column: number}, selects?: Selection, title?: string}}
 */
function hit(scene, { offsetX: x, offsetY: y }) {
  const { frame, camera, headings } = scene;
  if (!frame) return {};
  const [row, column] = [Math.floor(camera.rows.place(y)), Math.floor(camera.columns.place(x))];
  if (y < camera.rows.start - headings.band) {
    const label = x >= camera.columns.start && labelAt(frame.columns, labelledColumn(scene, x, y));
    return label ? { selects: selectionOf(label), title: history(label) } : {};
  }
  if (x < camera.columns.start) {
    const label = y >= camera.rows.start && labelAt(frame.rows, row);
    return label ? { title: history(label) } : {};
  }
  if (y < camera.rows.start) {
    const band = frame.bands.find(({ columns }) => columns[0] <= column && column < columns[1]);
    return band ? { selects: { type: band.symbol.type }, title: band.symbol.text } : {};
  }
  return row < frame.rows.size && column < frame.columns.size ? { cell: { row, column } } : {};
}

/**
 * @param {Scene} scene
 * @param {ReturnType<typeof hit>} target
 */
function point(scene, { cell, selects, title = "" }) {
  const { canvas } = scene;
  canvas.title = title;
  canvas.style.cursor = cell || selects ? "pointer" : "";
  if (JSON.stringify(selects ?? null) !== JSON.stringify(previewed.peek())) previewed.value = selects ?? null;
  if (asking.peek() || JSON.stringify(cell ?? null) === JSON.stringify(scene.marked)) return;
  scene.marked = cell ?? null;
  scene.repaint();
}

/** @type {(scene: Scene, event: MouseEvent) => void} */
function click(scene, event) {
  const { canvas, camera } = scene;
  const { rows, columns } = camera;
  const { cell, selects: chosen } = hit(scene, event);
  canvas.focus({ preventScroll: true });
  if (chosen) selects(chosen).onClick();
  if (!cell) return;
  if (Math.min(rows.cell, columns.cell) < leastToAnswer) {
    const point = [event.offsetX, event.offsetY];
    return scene.move(1 / camera.zoom, point, point);
  }
  open(scene, cell);
}

/** @type {(scene: Scene, cell: {row: number, column: number}) => void} */
function open({ canvas, camera: { rows, columns } }, { row, column }) {
  const { left, top } = canvas.getBoundingClientRect();
  openCell(row, column, new DOMRect(left + columns.pixel(column), top + rows.pixel(row), columns.cell, rows.cell));
}

/**
 * Ties a scene to the page's state.
 * @param {Scene} scene
 * @returns {(() => void)[]} what undoes it
 */
function connect(scene) {
  const resizes = new ResizeObserver(() => scene.restyle());
  resizes.observe(scene.canvas);
  listen(scene.canvas, scene);
  return [
    () => resizes.disconnect(),
    () => scene.feed.refresh(null),
    appearance.subscribe(() => queueMicrotask(() => scene.restyle())),
    effect(() => {
      scene.selected = selection.value;
      scene.marked = asking.value;
      scene.repaint();
    }),
    sought.subscribe((hit) => {
      if (!hit) return;
      sought.value = null;
      scene.zoom(1 / scene.camera.zoom);
      scene.reveal(hit.row, hit.column);
      scene.marked = hit;
      if (hit.row >= 0 && hit.column >= 0) open(scene, hit);
    }),
    // What another panel pins is brought into view.
    pinned.subscribe((chosen) => {
      if (!scene.frame || !(chosen?.type || chosen?.expression) || scene.canvas.matches(":hover")) return;
      ask("matrixFind", { look: matrixLook.peek(), type: chosen.type, expression: chosen.expression }).then(
        ([row, column]) => scene.reveal(row, column),
        () => {}, // the matrix's own request reports the failure
      );
    }),
  ];
}

/** The matrix on a canvas. */
export function Drawing() {
  const [ref, seen] = /** @type {typeof useOnScreen<HTMLCanvasElement>} */ (useOnScreen)();
  const scene = shown.value;
  useEffect(() => {
    if (!ref.current) return;
    shown.value = new Scene(ref.current);
    const ties = connect(shown.value);
    return () => {
      for (const undo of ties) undo();
      shown.value = null;
    };
  }, []);

  const [ready, run, how] = [Boolean(status.value?.ready), revision.value, matrixLook.value];
  useEffect(() => {
    if (!scene) return;
    scene.follows = !answeredHere();
    scene.forget();
    scene.canvas.style.visibility = ready ? "" : "hidden";
    // Off screen it still catches up in the end, for the hint and for printing.
    const timer = setTimeout(() => scene.feed.refresh(ready ? how : null), seen || !scene.frame ? 0 : 1000);
    return () => clearTimeout(timer);
  }, [scene, ready, run, how, seen]);

  return (
    <div class="matrix-drawing">
      <canvas
        ref={ref}
        tabIndex={0}
        role="img"
        aria-label="Drawing of the matrix. Arrow keys pan, plus and minus zoom, and Enter shows it as a table."
        onPointerMove={(event) =>
          scene && event.pointerType !== "touch" && point(scene, event.buttons ? {} : hit(scene, event))
        }
        onPointerLeave={() => scene && point(scene, {})}
        onClick={(event) => scene && click(scene, event)}
        onKeyDown={(event) => event.key === "Enter" && enterTable()}
      />
    </div>
  );
}
