// Lays a directed graph out from left to right. Each node hangs from its deepest predecessor, so all
// edges run forward but those that close a cycle. That spanning tree is drawn as a tidy tree, which
// takes linear time and changes little when the graph grows.
import { hierarchy, tree } from "d3-hierarchy";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {{key: string, width: number, height: number, focus?: boolean}} Node focus asks to be in view
 * @typedef {{from: number, to: number, label?: string, title?: string, class?: string}} Edge
 */

/** Drawings are made for this type size, and scaled to the page's. */
export const fontSize = 15;

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
/** @type {string | undefined} */
let typeface;

/** @param {string} text */
export function textWidth(text) {
  if (!typeface) {
    typeface = getComputedStyle(document.documentElement).getPropertyValue("--words");
    pen.font = `${fontSize}px ${typeface}`;
  }
  return pen.measureText(text).width;
}

/** @param {string} text */
export function clipped(text) {
  const most = 32;
  if (text.length <= most) return text;
  const letters = Array.from(new Intl.Segmenter().segment(text.slice(0, 20 * most)), (s) => s.segment);
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/**
 * The nodes in reverse postorder, where only an edge that closes a cycle leads backward.
 * @param {number[][]} successors
 */
function forwardOrder(successors) {
  const [order, seen] = [/** @type {number[]} */ ([]), new Set()];
  const stack = [{ node: -1, next: successors.keys() }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const { done, value } = top.next.next();
    if (done) {
      stack.pop();
      if (stack.length) order.push(top.node);
    } else if (!seen.has(value)) {
      seen.add(value);
      stack.push({ node: value, next: successors[value].values() });
    }
  }
  return order.reverse();
}

/**
 * Each node's parent in the spanning tree, or -1.
 * @param {number[][]} successors
 */
function spanningTree(successors) {
  const [parents, depths, placed] = [successors.map(() => -1), successors.map(() => 0), new Set()];
  for (const from of forwardOrder(successors)) {
    placed.add(from);
    for (const to of successors[from]) {
      if (!placed.has(to) && depths[to] <= depths[from]) [parents[to], depths[to]] = [from, depths[from] + 1];
    }
  }
  return parents;
}

/**
 * @param {Node[]} nodes
 * @param {Edge[]} edges
 * @param {number} rowHeight
 */
export function layOut(nodes, edges, rowHeight) {
  const successors = nodes.map(() => /** @type {number[]} */ ([]));
  for (const { from, to } of edges) successors[from].push(to);
  const parents = spanningTree(successors);
  /** @param {number} parent */
  const children = (parent) => (successors[parent] ?? [...nodes.keys()]).filter((i) => parents[i] === parent);
  const tidy = /** @type {import("d3-hierarchy").TreeLayout<number>} */ (tree());
  const root = tidy.nodeSize([rowHeight, 1]).separation(() => 1)(hierarchy(-1, children));
  const placed = root.descendants().slice(1);

  const labels = nodes.map(() => 0);
  for (const { from, to, label } of edges) if (label && parents[to] === from) labels[to] = textWidth(label);
  const columns = Array.from({ length: root.height }, () => ({ label: 0, width: 0, x: 0 }));
  for (const { depth, data } of placed) {
    const column = columns[depth - 1];
    [column.label, column.width] = [Math.max(column.label, labels[data]), Math.max(column.width, nodes[data].width)];
  }
  let right = 0;
  for (const [i, column] of columns.entries()) {
    column.x = right + (i ? column.label + 52 : 0) + column.width / 2;
    right = column.x + column.width / 2;
  }
  const points = nodes.map(() => ({ x: 0, y: 0 }));
  for (const { depth, data, x } of placed) points[data] = { x: columns[depth - 1].x, y: x };
  return { points, parents };
}

/**
 * The box around some boxes, each given by its centre.
 * @param {Box[]} boxes
 * @returns {Box}
 */
export function around(boxes) {
  const margin = 18;
  let [left, top, right, bottom] = boxes.length ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (const { x, y, width, height } of boxes) {
    [left, right] = [Math.min(left, x - width / 2), Math.max(right, x + width / 2)];
    [top, bottom] = [Math.min(top, y - height / 2), Math.max(bottom, y + height / 2)];
  }
  return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
}
