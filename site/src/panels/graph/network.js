// Lays out the learned graph: the flattest of Go's networks that the panel has room for.
import { leastScale } from "../../ui/diagram/camera.js";
import { clippedName, fontSize } from "../../ui/diagram/layout.js";
import { shortener } from "../../ui/format.js";
import { partsOf } from "./parts.js";

/** @import { Network } from "../../types.js" */
/** @import { Edge } from "../../ui/diagram/layout.js" */
/** @import { Layout } from "../../ui/diagram/drawing.js" */
/** @import { Part, StateNode } from "./parts.js" */

/** Between machines, and around them all. */
const [gap, border] = [7, 3];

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

/** The last choice. Most answers change only which path is lit. */
let best = { shape: "", index: 0, squeeze: 0, excess: Infinity };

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
  // Names are cut short, and then machines are wrapped, only if nothing fits without.
  const short = shortener(
    networks
      .flatMap(({ machines }) => machines.flatMap(({ arcs }) => arcs.flatMap(({ symbols }) => symbols)))
      .map(({ text }) => text),
  );
  const shorter = (/** @type {string} */ name) => clippedName(short(name), 12);
  const squeezes = [{ width: Infinity }, { short, width: Infinity }, { short: shorter, width }];
  /** @type {(index: number, squeeze: number) => Part[][]} */
  const draw = (index, squeeze) =>
    networks[index].machines.map((machine, _, { length }) => partsOf(machine, length === 1, squeezes[squeeze]));
  const shape = JSON.stringify([networks, space], (key, value) => (key === "lit" ? undefined : value));
  if (shape !== best.shape) {
    best = { shape, index: 0, squeeze: 0, excess: Infinity };
    for (const squeeze of squeezes.keys()) {
      for (let index = 0; index < networks.length && best.excess > 1; index++) {
        const drawn = draw(index, squeeze);
        const tried = { shape, index, squeeze, excess: excess(drawn.flat()) + (excess(drawn[0]) > 1 ? 100 : 0) };
        if (tried.excess < best.excess) best = tried;
      }
    }
  }
  const drawn = draw(best.index, best.squeeze);
  const { machines } = networks[best.index];
  const kept = drawn.filter((_, i) => best.excess <= 1 || i === 0 || machines[i].type.type === wanted);
  for (const parts of drawn) if (!kept.includes(parts) && excess([...kept, parts].flat()) <= 1) kept.push(parts);
  const shown = kept.flat();
  const figure = joined(shown, packed(shown));
  return {
    index: best.index,
    hidden: machines.length - kept.length,
    cut: excess(shown) > 1 + (2 * border) / Math.max(width, height),
    figure: { ...figure, locate: (/** @type {string} */ key) => figure.nodes.findIndex((node) => node.key === key) },
  };
}
