// The answer graph as text: one state at a time, with a button for each edge.
import { useEffect, useRef, useState } from "preact/hooks";
import { selects } from "../../state/selection.js";
import { count } from "../../ui/format.js";
import { Words } from "../../ui/symbols.jsx";
import { follow, inWords, leavingEdges, lightsOf } from "./figure.jsx";

/** @type {Record<string, string>} */
const paths = {
  question: "on the question's path",
  pinned: "on the selected sentence's path",
  witness: "on the real answer's path",
  member: "selected",
};

/** @param {{scene: import("../../types.js").GraphScene, onOpen(path: string): void}} props */
export function Walk({ scene, onOpen }) {
  const [walked, setWalked] = useState(/** @type {string[] | null} */ (null));
  const heading = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useEffect(() => {
    if (walked) heading.current?.focus();
  }, [walked]);
  const leaving = leavingEdges(scene);
  // Words that no longer lead anywhere, after an undo, are dropped.
  const [words, trail] = [/** @type {string[]} */ ([]), walked ?? []];
  const at = () => follow(leaving, words.join(" "));
  while (leaving[at()].some((edge) => edge.words.includes(trail[words.length]))) words.push(trail[words.length]);
  const [path, state] = [words.join(" "), scene.states[at()]];
  return (
    <div class="scrolls stack walk">
      <p ref={heading} tabIndex={-1}>
        {path ? "After " : "At the start"}
        <Words>{path}</Words>
        {inWords(state) && `: ${inWords(state)}`}.
      </p>
      <div class="row">
        <button type="button" disabled={!path} onClick={() => setWalked(words.slice(0, -1))}>
          One word back
        </button>
        {state.answer && path && (
          <button type="button" {...selects({ sentence: path })}>
            Why?
          </button>
        )}
        {state.hidden && (
          <button
            type="button"
            onClick={() => {
              onOpen(path);
              setWalked(words);
            }}
          >
            Open {count(state.hidden, "hidden edge")}
          </button>
        )}
      </div>
      <ul class="plain" aria-label="Edges">
        {leaving[at()].map((edge) => (
          <li key={edge.to}>
            {edge.words.map((word) => (
              <button key={word} type="button" class="symbols" onClick={() => setWalked([...words, word])}>
                <Words>{word}</Words>
              </button>
            ))}{" "}
            <span class="note">
              →{" "}
              {[inWords(scene.states[edge.to]) || "goes on", ...lightsOf(edge).map((light) => paths[light])].join("; ")}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
