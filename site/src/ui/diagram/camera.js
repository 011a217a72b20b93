// Pan and zoom. The camera follows the drawing until the user moves it.
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { fontSize } from "./layout.js";

/** @import { Box } from "./layout.js" */

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * The plain wheel and one finger scroll the page, unless the panel fills the screen.
 * @param {MouseEvent | TouchEvent} event
 */
function movesCamera(event) {
  const full = Boolean(/** @type {Element} */ (event.target).closest(".full"));
  if ("touches" in event) return full || event.touches.length > 1;
  return event.type === "wheel" ? full || event.ctrlKey || event.metaKey : event.button === 0;
}

/**
 * The centre of a window on one axis: on the focus, but not past the ends of the whole.
 * @param {number} room
 * @param {number} start
 * @param {number} length
 * @param {number} focus
 */
const centre = (room, start, length, focus) =>
  length <= room ? start + length / 2 : Math.min(Math.max(focus, start + room / 2), start + length - room / 2);

export class Camera {
  /** @type {"readable" | "whole" | "manual"} */
  mode = "readable";
  whole = { x: 0, y: 0, width: 1, height: 1 };
  focus = this.whole;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} stage
   */
  constructor(frame, stage) {
    this.element = frame;
    this.frame = select(frame);
    this.zoom = /** @type {import("d3-zoom").ZoomBehavior<HTMLElement, unknown>} */ (zoom())
      .scaleExtent([0.02, 6])
      .clickDistance(4)
      .filter(movesCamera)
      .wheelDelta((event) => -Math.max(-40, Math.min(40, event.deltaY * (event.deltaMode ? 20 : 1))) / 150)
      // During a gesture the browser moves a picture of the drawing, and repaints it sharply at the end.
      .on("start end", ({ type, sourceEvent }) => sourceEvent && stage.classList.toggle("moving", type === "start"))
      .on("zoom", ({ transform: { x, y, k }, sourceEvent }) => {
        if (sourceEvent) this.mode = "manual";
        stage.classList.toggle("gliding", !sourceEvent && Boolean(stage.style.transform));
        stage.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      });
    this.frame.call(this.zoom).on("dblclick.zoom", null);
  }

  /** Shows all of the drawing if its words stay readable, and otherwise the part in focus. */
  follow() {
    const { clientWidth, clientHeight } = this.element;
    if (this.mode === "manual" || !clientWidth || !clientHeight) return;
    const { whole, focus } = this;
    const usual = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / fontSize;
    const fitting = Math.min(clientWidth / whole.width, clientHeight / whole.height, 1.6 * usual);
    const k = this.mode === "whole" ? fitting : Math.max(fitting, 0.68 * usual);
    const [width, height] = [clientWidth / k, clientHeight / k];
    const x = centre(width, whole.x, whole.width, focus.x + Math.min(focus.width, width) / 2);
    const y = centre(height, whole.y, whole.height, focus.y + focus.height / 2);
    this.frame.call(this.zoom.transform, zoomIdentity.scale(k).translate(width / 2 - x, height / 2 - y));
  }

  /** Shows the whole drawing however small; pressed again, it goes back to a readable size. */
  fit() {
    this.mode = this.mode === "whole" ? "readable" : "whole";
    this.follow();
  }

  /** Follows again if the user has moved all of the focus out of sight. */
  recall() {
    const [view, { x, y, width, height }] = [zoomTransform(this.element), this.focus];
    const [[left, top], [right, bottom]] = [view.apply([x, y]), view.apply([x + width, y + height])];
    if (right > 0 && bottom > 0 && left < this.element.clientWidth && top < this.element.clientHeight) return;
    this.mode = "readable";
    this.follow();
  }

  /** @param {number} factor */
  scale(factor) {
    this.mode = "manual";
    this.frame.call(this.zoom.scaleBy, factor);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(arrows, event.key)) {
      const [[dx, dy], step] = [arrows[event.key], 60 / zoomTransform(this.element).k];
      this.mode = "manual";
      this.frame.call(this.zoom.translateBy, dx * step, dy * step);
    } else if (event.key === "+" || event.key === "=") this.scale(1.4);
    else if (event.key === "-") this.scale(1 / 1.4);
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
  }
}
