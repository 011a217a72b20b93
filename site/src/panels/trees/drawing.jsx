import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { selection, selects } from "../../state/selection.js";
import { hue, runsLeftwards, shortName } from "../../ui/format.js";
import { edges, layOut, nodeGap, nodeHeight } from "./layout.js";
import { unitsPerRem, useSize } from "./size.js";
import { afterClick, afterKey } from "./span.js";

/** @import { Placed } from "./layout.js" */
/** @import { Span } from "./span.js" */
/** @import { TreeNode, Trees } from "../../types.js" */

/** The smallest scale at which labels can be read. */
const legible = 0.65;

/**
 * An SVG file cannot hold control characters.
 * @param {string} text
 */
const printable = (text) => text.replace(/[\p{Cc}\ufffe\uffff]/gu, "\ufffd");

/**
 * Where room is short, a word class shows only its first member.
 * @param {TreeNode["symbol"]} symbol
 * @param {boolean} brief
 */
const labelOf = ({ text, type }, brief) => printable(brief && type > 0 ? shortName(text) : text);

/**
 * Measures labels in the fonts that trees.css gives them.
 * @param {boolean} brief
 */
function ruler(brief) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  const style = getComputedStyle(document.documentElement);
  const [word, type] = [`17px ${style.getPropertyValue("--words")}`, `600 13px ${style.getPropertyValue("--types")}`];
  /** @param {TreeNode["symbol"]} symbol */
  return (symbol) => {
    pen.font = symbol.type < 0 ? word : type;
    const { width } = pen.measureText(labelOf(symbol, brief));
    return Math.ceil(symbol.type < 0 ? width + 4 : Math.max(width + 8, nodeHeight + 2));
  };
}

/**
 * @param {TreeNode[]} tree
 * @param {boolean} mirrored
 * @param {{width: number, height: number}} room
 */
function fit(tree, mirrored, room) {
  const share = layOut(tree, ruler(false), mirrored, 0).width;
  const brief = share > room.width;
  const { width } = layOut(tree, ruler(brief), mirrored, 0);
  return { brief, share, ...layOut(tree, ruler(brief), mirrored, room.height * Math.max(1, width / room.width)) };
}

/** @param {{of: Placed, label: string, lit: boolean, expression?: string}} props a target's node has no expression */
const TypeNode = ({ of: { symbol, rule, above, differs, x, y, width }, label, lit, expression }) => (
  <g
    class={`tree-type${lit ? " lit" : ""}${differs ? " differs" : ""}`}
    {...(expression !== undefined && selects({ rule, type: symbol.type, expression }))}
    // A listener would make each node a stop for Tab. The tree as text is the keyboard's way to them.
    onFocus={undefined}
    onBlur={undefined}
  >
    {above.length > 0 && <title>Also {above.map((node) => printable(node.symbol.text)).join(", ")}</title>}
    <rect
      x={x - width / 2}
      y={y - nodeHeight / 2}
      width={width}
      height={nodeHeight}
      rx="4"
      fill={hue(symbol.type)}
      stroke={hue(symbol.type)}
    />
    <text x={x} y={y + 4.5}>
      {label}
    </text>
  </g>
);

/**
 * A box behind some words.
 * @param {{words: Placed[], of: {from: number, to: number}, class: string}} props
 */
function Highlight({ words, of: { from, to }, ...rest }) {
  const within = words.filter((word) => word.from >= from && word.to <= to && word.to > word.from);
  if (!within.length) return null;
  const left = Math.min(...within.map(({ x, width }) => x - width / 2)) - 1;
  const right = Math.max(...within.map(({ x, width }) => x + width / 2)) + 1;
  return (
    <rect {...rest} x={left} y={within[0].y - nodeHeight / 2} width={right - left} height={nodeHeight + 1} rx="3" />
  );
}

/**
 * A tree as a picture. It shrinks to fit. One that is then too small to read can be enlarged, and scrolls.
 * Its words can be selected by click or by the arrow keys.
 * @param {{of: Trees, isTarget?: boolean, svg?: import("preact").RefObject<SVGSVGElement | null>,
 *   span?: Span | null, onSpan?(span: Span | null): void}} props
 */
export function Drawing({ of, isTarget, svg, span = null, onSpan }) {
  const { words } = of;
  const tree = (isTarget && of.target) || of.nodes;
  const mirrored = runsLeftwards(words);
  const [whole, setWhole] = useState(true);
  const { ref: frame, ...room } = useSize();
  const { nodes, width, height, row, brief, share } = useMemo(
    () => fit(tree, mirrored, room),
    [tree, room.width, room.height],
  );
  const overflows = legible * width > room.width || legible * height > room.height;
  useLayoutEffect(() => {
    frame.current?.scrollTo(mirrored ? frame.current.scrollWidth : 0, 0);
  }, [mirrored, whole]);
  const chosen = isTarget ? {} : selection.value;
  /** @param {Placed} node */
  const applies = (node) => [node, ...node.above].some(({ rule }) => rule === chosen.rule);
  /** @param {Placed} node */
  const isLit = (node) =>
    chosen.rule === undefined ? [node, ...node.above].some(({ symbol }) => symbol.type === chosen.type) : applies(node);
  const types = nodes.filter((node) => node.rule >= 0);
  const leaves = nodes.filter((node) => node.rule < 0);
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const next = onSpan && afterKey(span, event, tree, mirrored);
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    onSpan?.(next);
  }
  return (
    <div class="tree-picture" style={{ "--share": String(share) }}>
      {of.target && <span class="note">{isTarget ? "Target" : "Learned"}</span>}
      {overflows && (
        <button type="button" onClick={() => setWhole(!whole)}>
          {whole ? "Enlarge" : "Whole tree"}
        </button>
      )}
      <div
        ref={frame}
        class="scrolls tree-frame"
        role="application"
        aria-label={isTarget ? "The target's tree" : "The tree. Arrow keys choose a word, and Shift adds more"}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        onKeyDown={onKey}
        style={{ "--least": whole ? 0 : legible }}
      >
        <svg
          ref={svg}
          class="tree-drawing"
          role="img"
          aria-label={`${isTarget ? "The target's" : "A"} parse tree of ${printable(words.join(" "))}`}
          viewBox={`0 0 ${width} ${height}`}
          style={{ "--width": `${width / unitsPerRem}rem`, "--height": `${height / unitsPerRem}rem` }}
        >
          {!isTarget && <Highlight class="tree-tested" words={leaves} of={of} />}
          {span && <Highlight class="tree-chosen" words={leaves} of={span} />}
          <path class="tree-edges" d={types.map((node) => edges(node, row)).join("")} />
          <path class="tree-edges lit" d={types.map((node) => (applies(node) ? edges(node, row) : "")).join("")} />
          {types.map((node, i) => (
            <TypeNode
              key={i}
              of={node}
              label={labelOf(node.symbol, brief)}
              lit={isLit(node)}
              expression={isTarget ? undefined : words.slice(node.from, node.to).join(" ")}
            />
          ))}
          {leaves.map(({ symbol, from, to, x, y, width }, i) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the frame's arrow keys do the same
            <g
              key={i}
              class={onSpan && to > from ? "tree-leaf" : undefined}
              data-expression={onSpan && words[from]}
              onClick={() => to > from && onSpan?.(afterClick(span, from))}
            >
              <rect
                x={x - (width + nodeGap) / 2}
                y={y - nodeHeight / 2}
                width={width + nodeGap}
                height={nodeHeight}
                fill="none"
              />
              <text class="tree-word" x={x} y={y + 6} direction={mirrored ? "rtl" : "ltr"}>
                {printable(symbol.text)}
              </text>
            </g>
          ))}
        </svg>
      </div>
    </div>
  );
}
