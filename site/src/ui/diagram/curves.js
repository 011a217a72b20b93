// The shapes of edges: branches of the spanning tree, arcs for the others, and loops.

/**
 * @import { Box, Point } from "./layout.js"
 * @typedef {{line: string, head: string, label: Point}} Curve
 */

/**
 * @param {Point} tip
 * @param {Point} from
 */
function arrowhead(tip, from) {
  const angle = Math.atan2(from.y - tip.y, from.x - tip.x);
  /** @param {number} turn */
  const barb = (turn) => `${tip.x + 8 * Math.cos(angle + turn)} ${tip.y + 8 * Math.sin(angle + turn)}`;
  return `M${tip.x} ${tip.y}L${barb(0.4)}L${barb(-0.4)}Z`;
}

/**
 * Where the line from a node's centre to a point leaves the node.
 * @param {Box} node
 * @param {Point} toward
 */
function rim({ x, y, width, height }, toward) {
  const [dx, dy] = [toward.x - x, toward.y - y];
  const share = 1 / Math.max(1, Math.abs(dx) / (width / 2), Math.abs(dy) / (height / 2));
  return { x: x + dx * share, y: y + dy * share };
}

/**
 * It turns early, which leaves a level stretch for the label.
 * @param {Box} a
 * @param {Box} b
 * @returns {Curve}
 */
function branch(a, b) {
  const [start, tip] = [a.x + a.width / 2, { x: b.x - b.width / 2, y: b.y }];
  const level = Math.min(start + 30, tip.x);
  const turn = (start + level) / 2;
  return {
    line: `M${start} ${a.y}C${turn} ${a.y} ${turn} ${b.y} ${level} ${b.y}H${tip.x - 4}`,
    head: arrowhead(tip, { x: tip.x - 1, y: tip.y }),
    label: { x: (level + tip.x - 8) / 2, y: b.y - 9 },
  };
}

/**
 * It bends to its left, so that two opposite edges stay apart.
 * @param {Box} a
 * @param {Box} b
 * @returns {Curve}
 */
function arc(a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const length = Math.hypot(dx, dy) || 1;
  const bend = Math.min(0.28, 80 / length) * (dx > 0 && dy > 0 ? -1 : 1);
  const control = { x: (a.x + b.x) / 2 + dy * bend, y: (a.y + b.y) / 2 - dx * bend };
  const [start, tip] = [rim(a, control), rim(b, control)];
  return {
    line: `M${start.x} ${start.y}Q${control.x} ${control.y} ${tip.x} ${tip.y}`,
    head: arrowhead(tip, control),
    label: { x: (start.x + 2 * control.x + tip.x) / 4, y: (start.y + 2 * control.y + tip.y) / 4 },
  };
}

/**
 * @param {Box} node
 * @returns {Curve}
 */
function loop({ x, y, height }) {
  const top = y - height / 2;
  return {
    line: `M${x - 5} ${top}C${x - 18} ${top - 22} ${x + 18} ${top - 22} ${x + 5} ${top}`,
    head: arrowhead({ x: x + 5, y: top }, { x: x + 12, y: top - 22 }),
    label: { x, y: top - 25 },
  };
}

/**
 * @param {Box} a centred on the edge's first node
 * @param {Box} b
 * @param {boolean} inTree
 */
export const curve = (a, b, inTree) => (a === b ? loop(a) : inTree ? branch(a, b) : arc(a, b));
