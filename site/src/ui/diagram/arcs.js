// A small automaton as a textbook draws it: states in columns by their distance from the start,
// and edges straight where they can be, or else bent just enough to stay clear.
import { arrowhead } from "./curves.js";
import { labelWidthOf } from "./layout.js";

/** @import { Edge, Node, Place, Point } from "./layout.js" */

const [bends, rowHeight] = [[0, 13, 30, -30, 48, -48, 66, -66, 84, -84], 112];

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(from: Point, to: Point, length: number) => Point} */
function toward(from, to, length) {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * A parabola whose middle lies so far to the left of the straight way.
 * @type {(from: Place, to: Place, bend: number, labelWidth: number) => import("./curves.js").Curve & {along(t: number): Point}}
 */
function arc(from, to, bend, labelWidth) {
  const length = distance(from, to) || 1;
  const [nx, ny] = [(to.y - from.y) / length, (from.x - to.x) / length];
  const control = { x: (from.x + to.x) / 2 + 2 * bend * nx, y: (from.y + to.y) / 2 + 2 * bend * ny };
  const [a, b] = [toward(from, control, from.width / 2), toward(to, control, to.width / 2)];
  /** @param {number} t */
  const along = (t) => ({
    x: (1 - t) ** 2 * a.x + 2 * t * (1 - t) * control.x + t ** 2 * b.x,
    y: (1 - t) ** 2 * a.y + 2 * t * (1 - t) * control.y + t ** 2 * b.y,
  });
  const aside = (Math.sign(bend) || 1) * (Math.abs(nx) * (labelWidth / 2 + 4) + Math.abs(ny) * 11);
  return {
    along,
    line: `M${a.x} ${a.y}Q${control.x} ${control.y} ${b.x} ${b.y}`,
    head: arrowhead(b, control),
    label: { x: along(0.5).x + aside * nx, y: along(0.5).y + aside * ny },
  };
}

/** @type {(node: Place, side: number) => import("./curves.js").Curve} side is -1 for above, and 1 for below */
function loop({ x, y, height }, side) {
  const [rim, far] = [y + side * 0.44 * height, y + side * (height / 2 + 32)];
  return {
    line: `M${x - 8} ${rim}C${x - 26} ${far} ${x + 26} ${far} ${x + 8} ${rim}`,
    head: arrowhead({ x: x + 8, y: rim }, { x: x + 20, y: far }),
    label: { x, y: far + side * 2 },
  };
}

/**
 * @param {Node[]} nodes numbered breadth first from the start
 * @param {Edge[]} edges in order of the node that they leave
 * @returns {import("./drawing.js").Layout}
 */
export function arcsLayout(nodes, edges) {
  const depths = [0];
  for (const { from, to } of edges) depths[to] ??= depths[from] + 1;
  const labelWidths = edges.map(labelWidthOf);
  const forward = labelWidths.filter((_, i) => edges[i].from !== edges[i].to);
  const columnWidth = Math.max(Math.min(130, 500 / Math.max(...depths)), 56 + Math.max(0, ...forward));
  const places = nodes.map(({ width, height }, i) => {
    const peers = depths.flatMap((depth, j) => (depth === depths[i] ? j : []));
    const y =
      (peers.indexOf(i) - (peers.length - 1) / 2) *
      Math.min(rowHeight * 1.3, (2 * rowHeight) / Math.max(peers.length - 1, 1));
    // The start has an arrow into it.
    return { x: depths[i] * columnWidth, y, width, height, reach: width / 2, bounds: i ? width : 72 };
  });
  /** @param {number} node */
  const sideOf = (node) => (places[node].y > 0 ? 1 : -1);
  const labels = edges.flatMap(({ from, to }) => (from === to ? loop(places[from], sideOf(from)).label : []));
  const chosen = edges.map(({ from, to }, i) => {
    if (from === to) return 0;
    const twoWay = edges.some((other) => other.from === to && other.to === from);
    /** @param {number} bend */
    function clashes(bend) {
      const { along, label } = arc(places[from], places[to], bend, labelWidths[i]);
      const points = [label, ...[0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9].map(along)];
      const hit = places.filter(
        (p, j) => j !== from && j !== to && points.some((q) => distance(p, q) < p.width / 2 + 7),
      );
      return 3 * hit.length + labels.filter((other) => points.some((q) => distance(other, q) < 13)).length;
    }
    const bend = bends.slice(twoWay ? 1 : 0).reduce((a, b) => (clashes(b) < clashes(a) ? b : a));
    labels.push(arc(places[from], places[to], bend, labelWidths[i]).label);
    return bend;
  });
  return {
    places,
    labelWidths,
    curvesAt: (now) =>
      edges.map(({ from, to }, i) =>
        from === to ? loop(now[from], sideOf(from)) : arc(now[from], now[to], chosen[i], labelWidths[i]),
      ),
  };
}
