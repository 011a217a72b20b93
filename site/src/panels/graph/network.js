// Lays out the learned graph: the flattest of Go's networks that the panel has room for.
import { arcsLayout } from "../../ui/diagram/arcs.js";
import { leastScale } from "../../ui/diagram/camera.js";
import { boundsOf, lanesLayout } from "../../ui/diagram/drawing.js";
import { clipped, fontSize, textWidth } from "../../ui/diagram/layout.js";

/** @import { Arc, GrammarSymbol, Machine, Network } from "../../types.js" */
/** @import { Edge, Node } from "../../ui/diagram/layout.js" */
/** @import { Layout } from "../../ui/diagram/drawing.js" */
/** @typedef {Node & {accepting: boolean, name?: GrammarSymbol, number?: number}} StateNode */
/** @typedef {{type: GrammarSymbol, nodes: StateNode[], edges: Edge[], layout: Layout, bounds: import("../../ui/diagram/layout.js").Box}} Part */

/** Between machines, and around them all. */
const [gap, border] = [10, 4];

/** @param {Arc} arc */
const isLetters = ({ words }) => Boolean(words && words.length <= 3 && words.every((word) => [...word].length <= 2));

/** @param {string} name */
export const chipWidth = (name) => 1.08 * textWidth(name) + 8;

/**
 * An arc has an edge for each type that it reads, and one for its words.
 * @param {Arc} arc
 * @param {boolean} single all on one edge
 * @returns {Edge[]}
 */
function edgesOf(arc, single) {
  const { from, to, symbols, words = [], more = 0 } = arc;
  const edge = { from, to, class: arc.lit ? "question" : "", title: words.join(", ") };
  if (isLetters(arc)) return [{ ...edge, label: words.join(", ") }];
  const chips = single && symbols.length > 1 ? [] : symbols.filter(({ type }) => type >= 0);
  const rest = symbols.filter((symbol) => !chips.includes(symbol)).map(({ text }) => text);
  const shown = rest.slice(0, rest.slice(0, 2).join().length <= 14 || single ? 2 : 1);
  const hidden = rest.length + more - shown.length;
  const label = `${shown.map((word) => clipped(word, 16)).join(", ")}${hidden ? ` +${hidden}` : ""}`;
  return [
    ...chips.map(({ text, type }) => {
      const label = clipped(text, 14);
      return { ...edge, label, title: edge.title || text, type, labelWidth: chipWidth(label) };
    }),
    ...(rest.length ? [{ ...edge, label, title: rest.join(", ") }] : []),
  ];
}

/**
 * A small automaton over letters is drawn as in a textbook, and any other machine as tracks.
 * @type {(machine: Machine, alone: boolean) => Part}
 */
function partOf({ type, accepting, arcs }, alone) {
  const brief = (/** @type {Arc} */ arc) => isLetters(arc) || arc.symbols.every(({ text }) => text.length <= 2);
  const textbook = alone && accepting.length <= 12 && arcs.filter(brief).length > arcs.length / 2;
  const named = !textbook || arcs.some(({ symbols }) => symbols.some((symbol) => symbol.type === type.type));
  const nodes = accepting.map((accepting, i) => {
    const node = { key: `${type.type} ${i}`, accepting, focus: arcs.some((arc) => arc.lit && arc.to === i) };
    const name = named && i === 0 ? { ...type, text: clipped(type.text, 14) } : undefined;
    if (textbook) return { ...node, name, number: i, width: 32, height: 32 };
    return { ...node, name, width: name ? chipWidth(name.text) + 6 : 13, height: name ? 21 : 13 };
  });
  const edges = arcs.flatMap((arc) => edgesOf(arc, textbook || arc.from === arc.to));
  const layout = textbook ? arcsLayout(nodes, edges) : lanesLayout(nodes, edges, 27, 11);
  return { type, nodes, edges, layout, bounds: boundsOf(layout, 0) };
}

/**
 * Puts each part as high as it can go within a width, and then as far left.
 * @type {(parts: Part[], width: number) => {x: number, y: number, width: number, height: number}[]}
 */
function pack(parts, width) {
  /** @type {ReturnType<typeof pack>} */
  const boxes = [];
  for (const { bounds: size } of parts) {
    const spots = [0, ...boxes.map((box) => box.x + box.width + 2 * gap)]
      .filter((x) => x === 0 || x + size.width <= width)
      .map((x) => {
        const above = boxes.filter((box) => box.x < x + size.width + gap && x < box.x + box.width + gap);
        return { ...size, x, y: Math.max(0, ...above.map((box) => box.y + box.height + gap)) };
      });
    boxes.push(spots.reduce((a, b) => (b.y < a.y ? b : a)));
  }
  return boxes;
}

/** @type {(parts: Part[], boxes: ReturnType<typeof pack>) => {nodes: StateNode[], edges: Edge[], layout: Layout}} */
function joined(parts, boxes) {
  const firsts = parts.map((_, i) => parts.slice(0, i).reduce((sum, { nodes }) => sum + nodes.length, 0));
  const places = parts.flatMap(({ layout, bounds: { x, y } }, i) =>
    layout.places.map((place) => ({ ...place, x: place.x - x + boxes[i].x, y: place.y - y + boxes[i].y })),
  );
  return {
    nodes: parts.flatMap(({ nodes }) => nodes),
    edges: parts.flatMap(({ edges }, i) =>
      edges.map((e) => ({ ...e, from: e.from + firsts[i], to: e.to + firsts[i] })),
    ),
    layout: {
      places,
      margin: border,
      labelWidths: parts.flatMap(({ layout }) => layout.labelWidths),
      curvesAt: (now) => parts.flatMap(({ layout }, i) => layout.curvesAt(now.slice(firsts[i]))),
    },
  };
}

/**
 * If no network fits whole, the one that comes nearest shows the machines that do, the wanted type's among them.
 * @param {Network[]} networks
 * @param {import("../../ui/space.js").Space} space
 * @param {number} [wanted] a type's id
 */
export function figureOf(networks, space, wanted) {
  const scale = (leastScale * space.rem) / fontSize;
  const [width, height] = [space.width / scale - 2 * border, space.height / scale - 2 * border];
  /** How many times too large some boxes are. @param {ReturnType<typeof pack>} boxes */
  const overflow = (boxes) => Math.max(...boxes.flatMap((b) => [(b.x + b.width) / width, (b.y + b.height) / height]));
  /** @param {Part[]} parts */
  const packed = (parts) =>
    [1, 0.75, 0.5].map((share) => pack(parts, share * width)).reduce((a, b) => (overflow(b) < overflow(a) ? b : a));
  /** @param {Part[]} parts */
  const excess = (parts) => overflow(packed(parts));
  let best = { index: 0, parts: /** @type {Part[]} */ ([]), excess: Infinity };
  for (const [index, { machines }] of networks.entries()) {
    const parts = machines.map((machine) => partOf(machine, machines.length === 1));
    const tried = { index, parts, excess: excess(parts) + (excess(parts.slice(0, 1)) > 1 ? 100 : 0) };
    if (tried.excess < best.excess) best = tried;
    if (best.excess <= 1) break;
  }
  const [start, ...others] = best.parts;
  const shown = [start, ...others.filter(({ type }) => best.excess > 1 && type.type === wanted)];
  for (const part of others) if (!shown.includes(part) && excess([...shown, part]) <= 1) shown.push(part);
  const figure = joined(shown, packed(shown));
  return {
    index: best.index,
    hidden: others.filter((part) => !shown.includes(part)).map(({ type }) => type),
    figure: { ...figure, locate: (/** @type {string} */ key) => figure.nodes.findIndex((node) => node.key === key) },
  };
}
