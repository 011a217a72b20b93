import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { appearance } from "../../state/preferences.js";
import { opened } from "../../state/session.js";
import { ZoomButtons } from "../zoom.jsx";
import { Camera } from "./camera.js";
import { curve } from "./curves.js";
import { around, fontSize, layOut, textWidth } from "./layout.js";
import { useSlide } from "./slide.js";
import "./diagram.css";

/** @import { Edge, Node, Place } from "./layout.js" */

/**
 * @template {Node} N
 * @typedef {object} Figure
 * @property {N[]} nodes
 * @property {Edge[]} edges
 * @property {number} rowHeight
 * @property {(key: string) => number} locate the node that stands for one of another figure, or -1
 */

/**
 * While nodes slide, a lane moves with the node at its right end.
 * @param {Edge[]} edges
 * @param {{places: Place[], lanes: number[], labelWidths: number[]}} layout
 * @param {Place[]} now
 */
const curvesOf = (edges, { places, lanes, labelWidths }, now) =>
  edges.map(({ from, to }, i) => {
    const right = places[from].x < places[to].x ? to : from;
    return curve(now[from], now[to], lanes[i] + now[right].y - places[right].y, labelWidths[i]);
  });

/**
 * The layout stays the same object while only colours change, so that a slide runs to its end.
 * @template {Node} N
 * @param {Figure<N>} figure
 */
function useDrawing({ nodes, edges, rowHeight, locate }) {
  const shape = JSON.stringify([nodes.map((n) => [n.key, n.width]), edges.map((e) => [e.from, e.to, e.label])]);
  return useMemo(() => {
    const layout = { ...layOut(nodes, edges, rowHeight), labelWidths: edges.map((e) => textWidth(e.label ?? "")) };
    const labels = curvesOf(edges, layout, layout.places).map(({ label }, i) => ({
      ...label,
      width: layout.labelWidths[i],
      height: fontSize,
    }));
    return { ...layout, nodes, locate, whole: around([...layout.places, ...labels]) };
  }, [shape]);
}

/**
 * A directed graph that can be panned and zoomed. Its svg element has the drawing's bounds in `data-box`.
 * @template {Node} N
 * @param {{figure: Figure<N>, label: string, still?: boolean, draw(node: N): import("preact").ComponentChildren}} props
 */
export function Diagram({ figure, label, still = false, draw }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const stage = useRef(/** @type {HTMLDivElement | null} */ (null));
  const camera = useRef(/** @type {Camera | null} */ (null));
  const { nodes, edges } = figure;
  const drawing = useDrawing(figure);
  const { places, leaving } = useSlide(drawing, still);
  const curves = curvesOf(edges, drawing, places);

  useLayoutEffect(() => {
    if (!frame.current || !stage.current) return;
    camera.current ??= new Camera(frame.current, stage.current);
    camera.current.mode = "readable";
    const observer = new ResizeObserver(() => camera.current?.follow());
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, [opened.value, appearance.value]);
  const focused = drawing.places.filter((_, i) => nodes[i].focus);
  useEffect(() => {
    if (!camera.current) return;
    Object.assign(camera.current, { whole: drawing.whole, focus: around(focused) }).follow();
  }, [drawing, JSON.stringify(focused)]);
  useEffect(() => {
    if (focused.length) camera.current?.recall();
  }, [JSON.stringify(nodes.flatMap((node) => (node.focus ? node.key : [])))]);
  // Unchanged elements are skipped in each frame of a slide.
  const drawn = useMemo(() => nodes.map(draw), [figure]);

  return (
    <div class="diagram">
      <div
        ref={frame}
        role="img"
        aria-label={`${label} Arrow keys move it; plus and minus zoom.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: keys move the drawing, as they would scroll it
        tabIndex={0}
      >
        <div ref={stage} class="diagram-stage">
          <svg aria-hidden="true" data-box={JSON.stringify(drawing.whole)}>
            {edges.map((edge, i) => (
              <g key={i} class={`edge ${edge.class ?? ""}`}>
                <path class="line" d={curves[i].line} />
                <path class="head" d={curves[i].head} />
              </g>
            ))}
            {edges.map(
              ({ label, title, class: kind = "" }, i) =>
                label && (
                  <text key={`label ${i}`} class={`label ${kind}`} {...curves[i].label}>
                    {title !== label && <title>{title}</title>}
                    {label}
                  </text>
                ),
            )}
            {[...leaving, ...nodes.map((node, i) => ({ node, place: places[i] }))].map(({ node, place }, i) => (
              <g
                key={`${i < leaving.length} ${node.key}`}
                class={i < leaving.length ? "leaving" : undefined}
                transform={`translate(${place.x} ${place.y})`}
              >
                {drawn[i - leaving.length] ?? draw(node)}
              </g>
            ))}
          </svg>
        </div>
      </div>
      <span class="camera">
        <ZoomButtons camera={() => camera.current} what="drawing" />
      </span>
    </div>
  );
}
