// The answer graph as a diagram.
import { pinned } from "../../state/selection.js";
import { Hidden } from "../../ui/diagram/hidden.jsx";
import { clipped } from "../../ui/diagram/layout.js";
import { count, number } from "../../ui/format.js";

/**
 * @import { GraphEdge as Edge, GraphScene as Scene, GraphState as State } from "../../types.js"
 * @typedef {import("../../ui/diagram/layout.js").Node & State} StateNode
 */

/** The reasons to light something, by their bits in Go's graph.Light. */
const lights = ["question", "pinned", "witness", "member"];

/** @param {{lit?: number}} part */
export const lightsOf = ({ lit = 0 }) => lights.filter((_, bit) => lit & (1 << bit));

/** @type {Record<string, string>} */
export const verdicts = { yes: "accepted", no: "rejected", skip: "skipped", both: "accepted and rejected" };

/** @param {State} state */
export const inWords = ({ answer = "", merged }) =>
  [verdicts[answer], merged > 1 && `${number(merged)} states merged`, merged === 0 && "new to the graph"]
    .filter(Boolean)
    .join(", ");

/**
 * The edges that leave each state.
 * @param {Scene} scene
 */
export function leavingEdges({ states, edges }) {
  const leaving = states.map(() => /** @type {Edge[]} */ ([]));
  for (const edge of edges) leaving[edge.from].push(edge);
  return leaving;
}

/**
 * The state where a path ends, or the last one on it that is drawn.
 * @param {Edge[][]} leaving
 * @param {string} path
 */
export function follow(leaving, path) {
  let at = 0;
  for (const word of path.split(" ")) {
    const edge = leaving[at].find(({ words }) => words.includes(word));
    if (!edge) break;
    at = edge.to;
  }
  return at;
}

/**
 * An edge with many words shows two, and prefers those of the lit sentence.
 * @param {Edge} edge
 * @param {string[]} preferred
 */
function labelOf({ words, lit }, preferred) {
  if (words.length <= 2) return words.map((word) => clipped(word)).join(" | ");
  const first = (lit && words.find((word) => preferred.includes(word))) || words[0];
  return `${clipped(first)} | ${clipped(words[first === words[0] ? 1 : 0])} +${words.length - 2}`;
}

/**
 * @param {Scene} scene
 * @param {string[]} preferred words
 * @param {string} [opened] the path of a state that has just been opened
 * @returns {import("../../ui/diagram/diagram.jsx").Figure<StateNode>}
 */
export function figureOf(scene, preferred, opened) {
  const leaving = leavingEdges(scene);
  const followed = scene.edges.some((edge) => lightsOf(edge).includes("pinned")) ? "pinned" : "question";
  const path = scene.edges.filter((edge) => lightsOf(edge).includes(followed));
  const near = opened === undefined ? path : leaving[follow(leaving, opened)];
  const focus = new Set(near.flatMap(({ from, to }) => [from, to]));
  return {
    rowHeight: 30,
    locate: (path) => follow(leaving, path),
    nodes: scene.states.map((state, i) => ({ ...state, key: state.path, width: 22, height: 22, focus: focus.has(i) })),
    edges: scene.edges.map((edge) => ({
      from: edge.from,
      to: edge.to,
      label: labelOf(edge, preferred),
      title: edge.words.slice(0, 50).join(" | "),
      class: [...lightsOf(edge), scene.states[edge.to].merged === 0 ? "absent" : ""].join(" "),
    })),
  };
}

/** @type {Record<string, string>} */
const signs = { yes: "✓", no: "✗", skip: "–", both: "!" };

/** @param {{of: Pick<State, "answer" | "merged" | "lit">}} props */
export function StateShape({ of }) {
  const { answer = "", merged } = of;
  const sign = merged > 1 ? (merged > 99 ? "99+" : merged) : signs[answer];
  return (
    <g
      class={["state", `is-${answer}`, merged > 1 && "merged", !merged && "absent", ...lightsOf(of)]
        .filter(Boolean)
        .join(" ")}
    >
      {answer === "no" && <rect x={-9.5} y={-9.5} width={19} height={19} />}
      {answer === "both" && <path d="M0-13L13 0L0 13L-13 0Z" />}
      {answer !== "no" && answer !== "both" && <circle r={11} />}
      {answer === "yes" && <circle class="inner" r={8.2} />}
      <text>{sign ?? (lightsOf(of).includes("question") && "?")}</text>
    </g>
  );
}

/** @param {{of: State, onOpen(path: string): void}} props */
export function StateNodeView({ of, onOpen }) {
  const { sentence, path, hidden } = of;
  const pin = () => {
    pinned.value = pinned.value?.sentence === sentence ? null : { sentence };
  };
  return (
    <>
      {!path && <path class="entry" d="M-26 0H-12M-17-4L-12 0L-17 4" />}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the text form has the same as a button */}
      <g class={sentence && "answered"} onClick={sentence ? pin : undefined}>
        <title>{[sentence ?? (path || "Start"), inWords(of)].filter(Boolean).join(": ")}</title>
        <StateShape of={of} />
      </g>
      {hidden && (
        <Hidden
          count={hidden}
          x={4}
          y={14}
          title={`Open ${count(hidden, "hidden edge")}`}
          onClick={() => onOpen(path)}
        />
      )}
    </>
  );
}
