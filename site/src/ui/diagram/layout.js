// Lays a directed graph out from left to right. Each node hangs from its deepest predecessor, and
// that spanning tree is drawn as a tidy tree, which takes linear time and changes little when the
// graph grows. Every other edge gets a lane in the tree, so no label or node hides another.
import { hierarchy, tree } from "d3-hierarchy";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {Box & {reach: number, bounds?: number}} Place a node by its centre, with half the width of its column,
 *   and the width to keep free if that is more than its own
 * @typedef {{key: string, width: number, height: number, focus?: boolean}} Node focus asks to be in view
 * @typedef {{from: number, to: number, label?: string, labelWidth?: number, title?: string, class?: string, type?: number}} Edge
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

/** @param {Edge} edge */
export const labelWidthOf = ({ label = "", labelWidth }) => labelWidth ?? textWidth(label);

const segmenter = new Intl.Segmenter();

/** @param {string} text */
const lettersOf = (text) => Array.from(segmenter.segment(text), (s) => s.segment);

/**
 * @param {string} text
 * @param {number} most letters
 */
export function clipped(text, most = 32) {
  if (text.length <= most) return text;
  const letters = lettersOf(text.slice(0, 20 * most));
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/**
 * A name that is too long loses its middle, since names often differ only at the end.
 * @param {string} name
 * @param {number} most letters
 */
export function clippedName(name, most) {
  const letters = name.length > most ? lettersOf(name) : [];
  const tail = Math.floor(most / 2);
  return letters.length > most
    ? `${letters.slice(0, most - tail - 1).join("")}…${letters.slice(-tail).join("")}`
    : name;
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
 * Each node's depth in the spanning tree, and its parent or -1.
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
  return { parents, depths };
}

/** @typedef {{children: Slot[], size: number, y: number, aim?: Slot}} Slot a node, or one column of a lane */

/** @param {number} size in rows @returns {Slot} */
const slot = (size) => ({ children: [], size, y: 0 });

/**
 * @param {Slot} root
 * @param {number} rowHeight
 */
function place(root, rowHeight) {
  const tidy = /** @type {import("d3-hierarchy").TreeLayout<Slot>} */ (tree());
  tidy.nodeSize([rowHeight, 1]).separation((a, b) => (a.data.size + b.data.size) / 2);
  for (const { data, x } of tidy(hierarchy(root))) data.y = x;
}

/**
 * @param {Node[]} nodes
 * @param {Edge[]} edges
 * @param {number} rowHeight
 * @param {number} turn the room that an edge has to turn
 * @returns {{places: Place[], lanes: number[]}} a lane is the height at which its edge runs
 */
export function layOut(nodes, edges, rowHeight, turn) {
  const successors = nodes.map(() => /** @type {number[]} */ ([]));
  for (const { from, to } of edges) successors[from].push(to);
  const { parents, depths } = spanningTree(successors);
  const [root, slots] = [slot(1), nodes.map(() => slot(1))];
  for (const [i, parent] of parents.entries()) (slots[parent] ?? root).children.push(slots[i]);
  const columns = Array.from({ length: Math.max(0, ...depths) + 1 }, () => ({
    label: 0,
    turnIn: turn / 4 + 5,
    width: 0,
    x: 0,
  }));
  for (const [i, depth] of depths.entries()) columns[depth].width = Math.max(columns[depth].width, nodes[i].width);

  const hung = new Set();
  const lanes = edges.map((edge) => {
    const { from, to, label } = edge;
    if (from === to) {
      const column = columns[depths[from]];
      [slots[from].size, column.width] = [2.6, Math.max(column.width, labelWidthOf(edge) - 2 * turn + 6)];
      return slots[from];
    }
    const [left, right] = depths[from] < depths[to] ? [from, to] : [to, from];
    const first = columns[depths[left] + 1];
    first.label = Math.max(first.label, labelWidthOf(edge));
    if (parents[to] === from && !hung.has(to)) {
      hung.add(to);
      return slots[to];
    }
    columns[depths[right]].turnIn = turn + 6;
    const lane = { ...slot(label ? 22 / rowHeight : 0.2), aim: slots[right] };
    slots[left].children.push(lane);
    for (let [depth, end] = [depths[left] + 1, lane.children]; depth < depths[right]; depth++) {
      end.push(slot(0.3));
      end = end[0].children;
    }
    return lane;
  });

  // Each lane leaves its node on the side where its other end lies.
  for (let pass = 0; pass < 2; pass++) {
    place(root, rowHeight);
    for (const { children } of slots) children.sort((a, b) => (a.aim ?? a).y - (b.aim ?? b).y);
  }
  place(root, rowHeight);
  let right = 0;
  for (const [i, column] of columns.entries()) {
    column.x = right + (i ? turn + column.label + column.turnIn : 0) + column.width / 2;
    right = column.x + column.width / 2;
  }
  const places = nodes.map(({ width, height }, i) => {
    const column = columns[depths[i]];
    return { x: column.x, y: slots[i].y, width, height, reach: column.width / 2 };
  });
  return { places, lanes: lanes.map(({ y }) => y) };
}

/**
 * The box around some boxes, each given by its centre.
 * @param {Box[]} boxes
 * @returns {Box}
 */
export function around(boxes, margin = 18) {
  let [left, top, right, bottom] = boxes.length ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (const { x, y, width, height } of boxes) {
    [left, right] = [Math.min(left, x - width / 2), Math.max(right, x + width / 2)];
    [top, bottom] = [Math.min(top, y - height / 2), Math.max(bottom, y + height / 2)];
  }
  return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
}
