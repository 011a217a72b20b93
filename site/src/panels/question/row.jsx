// Questions that share a context, as one frame with words to tick.
import { useState } from "preact/hooks";
import { answerable } from "../../state/learner.js";
import { addSteps } from "../../state/session.js";
import { Words } from "../../ui/symbols.jsx";
import { playing } from "./player.jsx";
import "./row.css";

/** @import { Question } from "../../types.js" */

/**
 * Ticks go by sentence, so they stay while Yes and No answer the row's first.
 * @param {{of: Question[]}} props
 */
export function Row({ of }) {
  const [ticked, setTicked] = useState(/** @type {string[]} */ ([]));
  const [{ words, from, to }] = of;
  const alone = to - from === words.length;
  const sentences = of.map(({ words }) => words.join(" ") || "ε");
  const good = sentences.filter((sentence) => ticked.includes(sentence)).length;
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    playing.value = false;
    if (!answerable.value) return;
    addSteps(sentences.map((sentence) => ({ sentence, answer: ticked.includes(sentence) ? "yes" : "no" })));
    setTicked([]);
  }
  return (
    <form class="frame" aria-labelledby="frame" onSubmit={submit}>
      <div class="choices">
        <span id="frame">
          <span class="note">Or tick all that {alone ? "are sentences" : "fit"}</span>{" "}
          {!alone && <Words>{[...words.slice(0, from), "_", ...words.slice(to)].join(" ")}</Words>}
        </span>
        {of.map(({ words, from, to }, i) => (
          <label key={sentences[i]} title={sentences[i]}>
            <input
              type="checkbox"
              checked={ticked.includes(sentences[i])}
              onChange={({ currentTarget: { checked } }) =>
                setTicked(checked ? [...ticked, sentences[i]] : ticked.filter((other) => other !== sentences[i]))
              }
            />
            <Words>{words.slice(from, to).join(" ") || "ε"}</Words>
          </label>
        ))}
      </div>
      <button type="submit" class="primary">
        Answer all <small title="Ticked is yes, and the others are no">{`${good} ✓, ${of.length - good} ✗`}</small>
      </button>
    </form>
  );
}
