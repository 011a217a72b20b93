// The shapes of edges.

/**
 * @import { Box, Place, Point } from "./layout.js"
 * @typedef {{line: string, head: string, label: Point}} Curve
 */

/**
 * @param {Point} tip
 * @param {Point} from
 */
export function arrowhead(tip, from) {
  const angle = Math.atan2(from.y - tip.y, from.x - tip.x);
  /** @param {number} turn */
  const barb = (turn) => `${tip.x + 8 * Math.cos(angle + turn)} ${tip.y + 8 * Math.sin(angle + turn)}`;
  return `M${tip.x} ${tip.y}L${barb(0.4)}L${barb(-0.4)}Z`;
}

/**
 * Where an edge meets a node, and the point that it heads there from.
 * @param {Place} node
 * @param {number} side -1 for the left, 1 for the right
 * @param {number} lane
 * @param {boolean} aslant toward its lane, to stay clear of the level edges on that side
 * @param {number} turn
 */
function port({ x, y, width, height, reach }, side, lane, aslant, turn) {
  const slope = aslant ? Math.max(-1, Math.min(1, (lane - y) / height)) : 0;
  const end = { x: x + side * (width / 2 - 2 * Math.abs(slope)), y: y + 0.32 * height * slope };
  return { end, control: { x: x + side * (reach + turn / 2), y: end.y + 0.7 * height * slope } };
}

/**
 * An edge turns into its lane, runs level under its label, and turns toward its other end.
 * @param {Place} from
 * @param {Place} to
 * @param {number} lane
 * @param {number} labelWidth
 * @param {number} turn the room for that
 * @returns {Curve}
 */
export function curve(from, to, lane, labelWidth, turn) {
  if (from === to) return loop(from);
  const backward = to.x < from.x;
  const [left, right] = backward ? [to, from] : [from, to];
  const [a, b] = [port(left, 1, lane, backward, turn), port(right, -1, lane, true, turn)];
  const start = Math.min(left.x + left.reach + turn, b.end.x);
  const stop = Math.max(right.x - right.reach - turn, start);
  const turnOut = `M${a.end.x} ${a.end.y}C${a.control.x} ${a.control.y} ${a.control.x} ${lane} ${start} ${lane}`;
  const turnIn = `H${stop}C${Math.max(b.control.x, stop)} ${lane} ${Math.max(b.control.x, stop)} ${b.control.y} ${b.end.x} ${b.end.y}`;
  const tip = backward ? a : b;
  return {
    line: turnOut + turnIn,
    head: arrowhead(tip.end, tip.control),
    label: { x: start + labelWidth / 2, y: lane - 10 },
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
