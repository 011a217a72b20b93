// Pan and zoom by mouse, touch and keys. A plain wheel or one finger scrolls the page,
// unless the user has turned to the matrix.
import { pointers, select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { full } from "../../ui/panel.jsx";

/** @import { Scene } from "./scene.js" */

export const zoomStep = 1.6;

/**
 * d3-zoom reads the gestures. The camera takes only their changes, as its two axes stop zooming apart.
 * @param {Scene} scene
 * @param {() => void} onMove
 */
export function listen(scene, onMove) {
  const { canvas, camera } = scene;
  const isFull = () => full.peek() === "matrix";
  let last = zoomIdentity;
  const behaviour = zoom()
    .clickDistance(4)
    .wheelDelta(
      ({ deltaY, deltaMode }) => -Math.sign(deltaY) * Math.min(Math.abs(deltaY) * (deltaMode ? 0.2 : 0.02), 0.5),
    )
    .filter((event) => {
      if (event.type === "wheel") return event.ctrlKey || event.metaKey;
      return event.type === "touchstart" ? event.touches.length > 1 || isFull() : !event.button;
    })
    .on("zoom", ({ transform, sourceEvent }) => {
      const [to = [0, 0]] = pointers(sourceEvent, canvas);
      camera.move(transform.k / last.k, last.apply(transform.invert(to)), to);
      last = transform;
      onMove();
      scene.moved();
    });
  select(/** @type {Element} */ (canvas))
    .call(behaviour)
    .on("dblclick.zoom", null);

  /** @param {WheelEvent} event */
  function scroll(event) {
    if (event.ctrlKey || event.metaKey) return;
    const unit = event.deltaMode ? camera.rows.usual : 1;
    const [x, y] = event.shiftKey ? [event.deltaX || event.deltaY, 0] : [event.deltaX, event.deltaY];
    const taken = isFull() || document.activeElement === canvas || Math.abs(x) > Math.abs(y);
    if (!taken || !camera.pan(x * unit, y * unit)) return;
    event.preventDefault();
    onMove();
    scene.moved();
  }
  canvas.addEventListener("wheel", scroll, { passive: false });

  // The browser keeps a lone finger that moves up or down. One that moves sideways pans.
  let touchX = 0;
  /** @param {TouchEvent} event */
  function swipe({ type, touches }) {
    const { clientX } = touches[0];
    if (type === "touchmove" && touches.length === 1 && !isFull() && camera.pan(touchX - clientX, 0)) scene.moved();
    touchX = clientX;
  }
  canvas.addEventListener("touchstart", swipe, { passive: true });
  canvas.addEventListener("touchmove", swipe, { passive: true });
}

/**
 * @param {Scene} scene
 * @param {KeyboardEvent} event
 */
export function onKey(scene, event) {
  const { camera } = scene;
  const [x, y, far] = [camera.columns.room / 5, camera.rows.room / 5, 1e9];
  /** @type {Record<string, [number, number]>} */
  const pans = {
    ArrowLeft: [-x, 0],
    ArrowRight: [x, 0],
    ArrowUp: [0, -y],
    ArrowDown: [0, y],
    PageUp: [0, -5 * y],
    PageDown: [0, 5 * y],
    Home: [-far, -far],
    End: [far, far],
  };
  /** @type {Record<string, number>} */
  const zooms = { "+": zoomStep, "=": zoomStep, "-": 1 / zoomStep, 0: 0, 1: 1 / camera.zoom };
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in pans) camera.pan(...pans[event.key]);
  else if (event.key in zooms) scene.zoom(zooms[event.key]);
  else return;
  event.preventDefault();
  scene.moved();
}
