import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { selection, selects } from "../../state/selection.js";
import { hue, runsLeftwards } from "../../ui/format.js";
import { RuleButton, Words } from "../../ui/symbols.jsx";
import { edges, layOut, linked, nodeHeight } from "./layout.js";
import { unitsPerRem, useSize } from "./size.js";

/** @import { Placed } from "./layout.js" */
/** @import { TreeNode, Trees } from "../../types.js" */

/** The smallest scale at which labels can be read. */
const legible = 0.65;

/**
 * An SVG file cannot hold control characters.
 * @param {{text: string}} symbol
 */
const labelOf = ({ text }) => text.replace(/[\p{Cc}\ufffe\uffff]/gu, "\ufffd");

/** Measures labels in the fonts that trees.css gives them. */
function ruler() {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  const style = getComputedStyle(document.documentElement);
  const [word, type] = [`17px ${style.getPropertyValue("--words")}`, `600 14px ${style.getPropertyValue("--types")}`];
  /** @param {TreeNode["symbol"]} symbol */
  return (symbol) => {
    pen.font = symbol.type < 0 ? word : type;
    const { width } = pen.measureText(labelOf(symbol));
    return Math.ceil(symbol.type < 0 ? width : Math.max(width + 12, nodeHeight + 2));
  };
}

/** @param {{of: Placed, lit: boolean}} props */
const TypeNode = ({ of: { symbol, rule, x, y, width }, lit }) => (
  <g class={lit ? "tree-type lit" : "tree-type"} {...selects({ rule, type: symbol.type })}>
    <rect
      x={x - width / 2}
      y={y - nodeHeight / 2}
      width={width}
      height={nodeHeight}
      rx="4"
      fill={hue(symbol.type)}
      stroke={hue(symbol.type)}
    />
    <text x={x} y={y + 5}>
      {labelOf(symbol)}
    </text>
  </g>
);

/**
 * A tree as a picture. It shrinks to fit. One that is then too small to read can be enlarged, and scrolls.
 * @param {{of: Trees, svg: import("preact").RefObject<SVGSVGElement | null>, hidden: boolean}} props
 */
export function Drawing({ of: { nodes: tree, words }, svg, hidden }) {
  const mirrored = runsLeftwards(words);
  const { nodes, width, height } = useMemo(() => layOut(tree, ruler(), mirrored), [tree]);
  const [whole, setWhole] = useState(true);
  const { ref: frame, ...room } = useSize();
  const overflows = legible * width > room.width || legible * height > room.height;
  useLayoutEffect(() => {
    frame.current?.scrollTo(mirrored ? frame.current.scrollWidth : 0, 0);
  }, [mirrored, whole]);
  const chosen = selection.value;
  /** @param {Placed} node */
  const applies = (node) => node.rule === chosen.rule;
  /** @param {Placed} node */
  const isLit = (node) => (chosen.rule === undefined ? node.symbol.type === chosen.type : applies(node));
  const types = nodes.filter((node) => node.rule >= 0);
  return (
    <div class="tree-picture" hidden={hidden}>
      {overflows && (
        <button type="button" onClick={() => setWhole(!whole)}>
          {whole ? "Enlarge" : "Whole tree"}
        </button>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={frame} class="scrolls tree-frame" tabIndex={0} style={{ "--least": whole ? 0 : legible }}>
        <svg
          ref={svg}
          class="tree-drawing"
          role="img"
          aria-label={`A parse tree of ${labelOf({ text: words.join(" ") })}`}
          viewBox={`0 0 ${width} ${height}`}
          style={{ "--width": `${width / unitsPerRem}rem`, "--height": `${height / unitsPerRem}rem` }}
        >
          <path class="tree-edges" d={types.map(edges).join("")} />
          <path class="tree-edges lit" d={types.filter(applies).map(edges).join("")} />
          {nodes.map((node, i) =>
            node.rule < 0 ? (
              <text key={i} class="tree-word" x={node.x} y={node.y + 6} direction={mirrored ? "rtl" : "ltr"}>
                {labelOf(node.symbol)}
              </text>
            ) : (
              <TypeNode key={i} of={node} lit={isLit(node)} />
            ),
          )}
        </svg>
      </div>
    </div>
  );
}

const deepestIndent = 16;

/**
 * A tree as text: its rules from the top down, each with the words that it covers.
 * @param {{of: Trees}} props
 */
export const Outline = ({ of: { nodes, words } }) => (
  <ul class="plain scrolls tree-outline" aria-label="The tree's rules, from the top">
    {linked(nodes)
      .filter((node) => node.rule >= 0)
      .map(({ symbol, rule, children, depth, from, to }, i) => (
        <li key={i} style={{ "--depth": Math.min(depth, deepestIndent) }}>
          <span class="unseen">Level {depth + 1}: </span>
          <RuleButton of={{ id: rule, left: symbol, right: children.map((child) => child.symbol) }} />{" "}
          {children.some((child) => child.rule >= 0) && (
            <span class="note">
              covers <Words>{words.slice(from, to).join(" ") || "ε"}</Words>
            </span>
          )}
        </li>
      ))}
  </ul>
);
