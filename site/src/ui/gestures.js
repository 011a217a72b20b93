// Pan and zoom by mouse, touch and keys, for any drawing. A plain wheel or one finger scrolls the
// page, unless the user has turned to the drawing.
import { pointers, select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";

/**
 * What gestures move. Points and lengths are in CSS pixels.
 * @typedef {object} Movable
 * @property {(factor: number, from: number[], to: number[]) => void} move zooms, and takes one point to another
 * @property {(x: number, y: number) => boolean} pan reports whether anything moved
 * @property {(factor: number) => void} zoom
 * @property {() => void} fit
 */

export const zoomStep = 1.5;
const lineHeight = 24;

/**
 * d3-zoom reads drags and pinches. Only their changes are passed on, so each camera keeps its own limits.
 * @param {HTMLElement} element
 * @param {Movable} camera
 */
export function listen(element, camera) {
  const isFull = () => Boolean(element.closest(".full"));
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
      const [to = [0, 0]] = pointers(sourceEvent, element);
      camera.move(transform.k / last.k, last.apply(transform.invert(to)), to);
      last = transform;
    });
  select(/** @type {Element} */ (element))
    .call(behaviour)
    .on("dblclick.zoom", null);

  /** @param {WheelEvent} event */
  function scroll(event) {
    if (event.ctrlKey || event.metaKey) return;
    const unit = event.deltaMode ? lineHeight : 1;
    const [x, y] = event.shiftKey ? [event.deltaX || event.deltaY, 0] : [event.deltaX, event.deltaY];
    const taken = isFull() || document.activeElement === element || Math.abs(x) > Math.abs(y);
    if (taken && camera.pan(x * unit, y * unit)) event.preventDefault();
  }
  element.addEventListener("wheel", scroll, { passive: false });

  // The browser keeps a lone finger that moves up or down. One that moves sideways pans.
  let touchX = 0;
  /** @param {TouchEvent} event */
  function swipe({ type, touches }) {
    const { clientX } = touches[0];
    if (type === "touchmove" && touches.length === 1 && !isFull()) camera.pan(touchX - clientX, 0);
    touchX = clientX;
  }
  element.addEventListener("touchstart", swipe, { passive: true });
  element.addEventListener("touchmove", swipe, { passive: true });

  element.addEventListener("keydown", (event) => {
    const [x, y, far] = [element.clientWidth / 6, element.clientHeight / 6, 1e9];
    const action = {
      ArrowLeft: () => camera.pan(-x, 0),
      ArrowRight: () => camera.pan(x, 0),
      ArrowUp: () => camera.pan(0, -y),
      ArrowDown: () => camera.pan(0, y),
      PageUp: () => camera.pan(0, -4 * y),
      PageDown: () => camera.pan(0, 4 * y),
      Home: () => camera.pan(-far, -far),
      End: () => camera.pan(far, far),
      "+": () => camera.zoom(zoomStep),
      "=": () => camera.zoom(zoomStep),
      "-": () => camera.zoom(1 / zoomStep),
      0: () => camera.fit(),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}
