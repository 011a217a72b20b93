// What a diagram needs of any layout.
import { curve } from "./curves.js";
import { around, fontSize, labelWidthOf, layOut } from "./layout.js";

/** @import { Edge, Node, Place } from "./layout.js" */

/**
 * @typedef {object} Layout
 * @property {Place[]} places
 * @property {number[]} labelWidths
 * @property {(now: Place[]) => import("./curves.js").Curve[]} curvesAt the edges, while the nodes slide to their places
 * @property {number} [margin]
 */

/**
 * Edges run in level lanes, which suits long labels.
 * @param {Node[]} nodes
 * @param {Edge[]} edges
 * @param {number} rowHeight
 * @param {number} [turn] the room that an edge has to turn
 * @returns {Layout}
 */
export function lanesLayout(nodes, edges, rowHeight, turn = 28) {
  const { places, lanes } = layOut(nodes, edges, rowHeight, turn);
  const labelWidths = edges.map(labelWidthOf);
  /** A lane moves with the node at its right end. @param {Place[]} now */
  const curvesAt = (now) =>
    edges.map(({ from, to }, i) => {
      const right = places[from].x < places[to].x ? to : from;
      return curve(now[from], now[to], lanes[i] + now[right].y - places[right].y, labelWidths[i], turn);
    });
  return { places, labelWidths, curvesAt };
}

/** @param {Layout} layout */
export function labelsOverlap({ places, labelWidths, curvesAt }) {
  const labels = curvesAt(places).map(({ label }, i) => ({ ...label, width: labelWidths[i] }));
  return labels.some((a, i) =>
    labels.slice(0, i).some((b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < fontSize),
  );
}

/** @type {(layout: Layout, margin?: number) => import("./layout.js").Box} */
export const boundsOf = ({ places, labelWidths, curvesAt }, margin) =>
  around(
    [
      ...places.map((place) => ({ ...place, width: Math.max(place.width, place.bounds ?? 0) })),
      ...curvesAt(places).map(({ label }, i) => ({ ...label, width: labelWidths[i], height: fontSize + 7 })),
    ],
    margin,
  );
