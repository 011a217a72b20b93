// Turns a machine into nodes and edges with a layout.
import { arcsLayout } from "../../ui/diagram/arcs.js";
import { boundsOf, labelsOverlap, lanesLayout } from "../../ui/diagram/drawing.js";
import { clippedName, textWidth } from "../../ui/diagram/layout.js";

/** @import { Arc, GrammarSymbol, Machine } from "../../types.js" */
/** @import { Box, Edge, Node } from "../../ui/diagram/layout.js" */
/** @import { Layout } from "../../ui/diagram/drawing.js" */

/**
 * @typedef {Node & {accepting: boolean, name?: GrammarSymbol, number?: number, entry?: boolean}} StateNode
 * @typedef {{nodes: StateNode[], edges: Edge[], layout: Layout, bounds: Box}} Part
 * @typedef {{short?: (name: string) => string, width: number}} Squeeze how names are cut short, and the width to wrap at
 */

/** @param {Arc} arc */
const isLetters = ({ words }) => Boolean(words && words.length <= 3 && words.every((word) => [...word].length <= 2));

/** @param {string} name */
const chipWidth = (name) => 1.08 * textWidth(name) + 8;

/** @type {(name: string, short: Squeeze["short"]) => string} */
const nameOf = (name, short) => clippedName(short?.(name) ?? name, 16);

/**
 * An arc has an edge for each type that it reads, and one for its words.
 * @param {Arc} arc
 * @param {boolean} single all on one edge
 * @param {Squeeze["short"]} short
 * @returns {Edge[]}
 */
function edgesOf(arc, single, short) {
  const { from, to, symbols, words = [], more = 0 } = arc;
  const edge = { from, to, class: arc.lit ? "question" : "", title: words.join(", ") };
  if (isLetters(arc)) return [{ ...edge, label: words.join(", ") }];
  const chips = single && symbols.length > 1 ? [] : symbols.filter(({ type }) => type >= 0);
  const rest = symbols.filter((symbol) => !chips.includes(symbol)).map(({ text }) => text);
  const shown = rest.slice(0, rest.slice(0, 2).join().length <= (short ? 9 : 14) || single ? 2 : 1);
  const hidden = rest.length + more - shown.length;
  const label = `${shown.map((word) => nameOf(word, short)).join(", ")}${hidden ? ` +${hidden}` : ""}`;
  return [
    ...chips.map(({ text, type }) => {
      const label = nameOf(text, short);
      return { ...edge, label, title: edge.title || text, type, labelWidth: chipWidth(label) };
    }),
    ...(rest.length ? [{ ...edge, label, title: rest.join(", ") }] : []),
  ];
}

/** Most machines stay the same from answer to answer. @type {Map<string, {layout: Layout, bounds: Box}>} */
const laidOut = new Map();
const mostLaidOut = 500;

/** @type {(nodes: StateNode[], edges: Edge[], textbook?: boolean) => Part} */
function partOf(nodes, edges, textbook = false) {
  const shape = JSON.stringify([
    nodes.map(({ width }) => width),
    edges.map(({ from, to, label, labelWidth }) => [from, to, label, labelWidth]),
  ]);
  let laid = laidOut.get(shape);
  if (!laid) {
    const layout = textbook ? arcsLayout(nodes, edges) : lanesLayout(nodes, edges, 26, 11);
    if (laidOut.size === mostLaidOut) laidOut.clear();
    laid = { layout, bounds: boundsOf(layout, 0) };
    laidOut.set(shape, laid);
  }
  return { nodes, edges, ...laid };
}

/**
 * Breaks a part that is too wide into lines. A state that stands on two of them has a number.
 * @type {(whole: Part, width: number) => Part[]}
 */
function wrapped(whole, width) {
  const { nodes, edges, layout, bounds } = whole;
  if (bounds.width <= width) return [whole];
  const lineOf = edges.map(() => 0);
  const lefts = edges.map(({ from, to }) => Math.min(layout.places[from].x, layout.places[to].x));
  const columns = [...new Set(layout.places.map(({ x }) => x))].sort((a, b) => a - b);
  let [line, start] = [0, bounds.x];
  for (const [i, x] of columns.entries()) {
    // Numbered states are a little wider.
    if (i > 0 && columns[i + 1] - start > width - 32) [line, start] = [line + 1, x];
    for (const [j, left] of lefts.entries()) if (left === x) lineOf[j] = line;
  }
  const lines = Array.from({ length: line + 1 }, (_, n) => edges.filter((_, j) => lineOf[j] === n));
  const statesOn = lines.map((on) => [...new Set(on.flatMap(({ from, to }) => [from, to]))].sort((a, b) => a - b));
  const shared = [...nodes.keys()].filter(
    (i) => i > 0 && edges.some(({ from }) => from === i) && statesOn.filter((states) => states.includes(i)).length > 1,
  );
  return lines.map((on, n) =>
    partOf(
      statesOn[n].map((i) => ({
        ...nodes[i],
        key: `${nodes[i].key} ${n}`,
        ...(shared.includes(i) && { number: shared.indexOf(i) + 1, width: 22, height: 22 }),
      })),
      on.map((edge) => ({ ...edge, from: statesOn[n].indexOf(edge.from), to: statesOn[n].indexOf(edge.to) })),
    ),
  );
}

/** @type {(machine: Machine, textbook: boolean, short: Squeeze["short"]) => Part} */
function wholeOf({ type, accepting, arcs }, textbook, short) {
  const named = !textbook || arcs.some(({ symbols }) => symbols.some((symbol) => symbol.type === type.type));
  const nodes = accepting.map((accepting, i) => {
    const focus = arcs.some(({ lit, from, to }) => lit && (from === i || to === i));
    const node = { key: `${type.type} ${i}`, accepting, focus };
    const name = named && i === 0 ? { ...type, text: nameOf(type.text, short) } : undefined;
    if (textbook) return { ...node, name, number: i, entry: i === 0, width: 32, height: 32 };
    return { ...node, name, width: name ? chipWidth(name.text) + 6 : 13, height: name ? 21 : 13 };
  });
  const edges = arcs.flatMap((arc) => edgesOf(arc, textbook || arc.from === arc.to, short));
  return partOf(nodes, edges, textbook);
}

/**
 * A small automaton over letters is drawn as in a textbook if its labels stay apart, and any other machine as tracks.
 * @type {(machine: Machine, alone: boolean, squeeze: Squeeze) => Part[]}
 */
export function partsOf(machine, alone, { short, width }) {
  const { accepting, arcs } = machine;
  const brief = (/** @type {Arc} */ arc) => isLetters(arc) || arc.symbols.every(({ text }) => text.length <= 2);
  if (alone && !short && accepting.length <= 12 && arcs.filter(brief).length > arcs.length / 2) {
    const textbook = wholeOf(machine, true, short);
    if (!labelsOverlap(textbook.layout)) return [textbook];
  }
  return wrapped(wholeOf(machine, false, short), width);
}
