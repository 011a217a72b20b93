import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { appearance } from "../../state/preferences.js";
import { opened } from "../../state/session.js";
import { ZoomButtons } from "../zoom.jsx";
import { Camera } from "./camera.js";
import { boundsOf, lanesLayout } from "./drawing.js";
import { around } from "./layout.js";
import { useSlide } from "./slide.js";
import "./diagram.css";

/** @import { Edge, Node } from "./layout.js" */

/**
 * @template {Node} N
 * @typedef {object} Figure
 * @property {N[]} nodes
 * @property {Edge[]} edges
 * @property {number} [rowHeight] for a layout in lanes
 * @property {import("./drawing.js").Layout} [layout] if it brings its own
 * @property {(key: string) => number} locate the node that stands for one of another figure, or -1
 */

/**
 * The layout stays the same object while only colours change, so that a slide runs to its end.
 * @template {Node} N
 * @param {Figure<N>} figure
 */
function useDrawing({ nodes, edges, rowHeight = 30, layout, locate }) {
  const shape = JSON.stringify([
    nodes.map((n) => [n.key, n.width]),
    edges.map((e) => [e.from, e.to, e.label]),
    layout?.places,
  ]);
  return useMemo(() => {
    const laid = layout ?? lanesLayout(nodes, edges, rowHeight);
    return { ...laid, nodes, locate, whole: boundsOf(laid, laid.margin) };
  }, [shape]);
}

/**
 * A directed graph that can be panned and zoomed.
 * @template {Node} N
 * @param {{figure: Figure<N>, label: string, still?: boolean, draw(node: N): import("preact").ComponentChildren, drawLabel?(edge: Edge): import("preact").ComponentChildren}} props
 */
export function Diagram({ figure, label, still = false, draw, drawLabel }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const stage = useRef(/** @type {HTMLDivElement | null} */ (null));
  const camera = useRef(/** @type {Camera | null} */ (null));
  const { nodes, edges } = figure;
  const drawing = useDrawing(figure);
  const { x, y, width, height } = drawing.whole;
  const { places, leaving } = useSlide(drawing, still);
  const curves = drawing.curvesAt(places);

  useLayoutEffect(() => {
    if (!frame.current || !stage.current) return;
    camera.current ??= new Camera(frame.current, stage.current);
    camera.current.mode = "readable";
    const observer = new ResizeObserver(() => camera.current?.follow(false));
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, [opened.value, appearance.value]);
  const focused = drawing.places.filter((_, i) => nodes[i].focus);
  useEffect(() => {
    if (!camera.current) return;
    Object.assign(camera.current, { whole: drawing.whole, focus: around(focused) }).follow(!still);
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
          <svg
            aria-hidden="true"
            viewBox={`${x} ${y} ${width} ${height}`}
            style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
          >
            {edges.map((edge, i) => (
              <g key={i} class={`edge ${edge.class ?? ""}`}>
                <path class="line" d={curves[i].line} />
                <path class="head" d={curves[i].head} />
              </g>
            ))}
            {edges.map((edge, i) => {
              const [{ label, title, class: kind = "" }, { x, y }] = [edge, curves[i].label];
              return (
                label && (
                  <g key={`label ${i}`} transform={`translate(${x} ${y})`}>
                    {drawLabel?.(edge) || (
                      <text class={`label ${kind}`}>
                        {title && title !== label && <title>{title}</title>}
                        {label}
                      </text>
                    )}
                  </g>
                )
              );
            })}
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
