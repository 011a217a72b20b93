// Questions that can be answered together: those that share a context as a frame with words to tick.
import { useState } from "preact/hooks";
import { answerable } from "../../state/learner.js";
import { addSteps } from "../../state/session.js";
import { Sentence, Words } from "../../ui/symbols.jsx";
import { playing } from "./player.jsx";
import "./frames.css";

/** @import { Question } from "../../types.js" */

/** @param {Question} question */
const sentenceOf = ({ words }) => words.join(" ") || "ε";

/** @param {Question} question */
const contextOf = ({ words, from, to }) => [...words.slice(0, from), "_", ...words.slice(to)].join(" ");

/**
 * Ticks go by sentence, so they stay while Yes and No answer the first.
 * @param {{of: Question[][]}} props
 */
export function Frames({ of }) {
  const [ticked, setTicked] = useState(/** @type {string[]} */ ([]));
  const sentences = of.flat().map(sentenceOf);
  const good = sentences.filter((sentence) => ticked.includes(sentence)).length;
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    playing.value = false;
    if (!answerable.value) return;
    addSteps(sentences.map((sentence) => ({ sentence, answer: ticked.includes(sentence) ? "yes" : "no" })));
    setTicked([]);
  }
  /** @param {Question} question @param {import("preact").ComponentChildren} shown */
  function choice(question, shown) {
    const sentence = sentenceOf(question);
    return (
      <label key={sentence} title={sentence}>
        <input
          type="checkbox"
          aria-label={sentence}
          checked={ticked.includes(sentence)}
          onChange={({ currentTarget: { checked } }) =>
            setTicked(checked ? [...ticked, sentence] : ticked.filter((other) => other !== sentence))
          }
        />
        {shown}
      </label>
    );
  }
  return (
    <form class="frames" aria-labelledby="frames" onSubmit={submit}>
      <ul>
        {of.map((frame) => (
          <li key={sentenceOf(frame[0])} dir="auto">
            {frame.length > 1 && <Words>{contextOf(frame[0])}</Words>}
            {frame.map((q) =>
              choice(
                q,
                frame.length > 1 ? <Words>{q.words.slice(q.from, q.to).join(" ") || "ε"}</Words> : <Sentence of={q} />,
              ),
            )}
          </li>
        ))}
      </ul>
      <div>
        <span id="frames" class="note">
          Or tick all that make a sentence
        </span>
        <button type="submit" class="primary">
          Answer all{" "}
          <small title="Ticked is yes, and the others are no">{`${good} ✓, ${sentences.length - good} ✗`}</small>
        </button>
      </div>
    </form>
  );
}
