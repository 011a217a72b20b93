import { useEffect, useState } from "preact/hooks";
import { ask, status } from "../../state/learner.js";
import { report } from "../../state/notices.js";
import { answer, look, session } from "../../state/session.js";
import { Words } from "../../ui/symbols.jsx";

/**
 * The user's last answer to a sentence, if any.
 * @param {string[]} words
 */
export function markOf(words) {
  const sentence = words.join(" ");
  return session.value.steps.findLast((step) => step.sentence === sentence)?.answer;
}

/** What marking a sentence can do with the thesis's methods. */
export const MarkingNote = () =>
  status.value?.method.predicts ? null : (
    <p class="note">
      This method learns only from sentences in its matrix. The guided method repairs its grammar for any sentence.
    </p>
  );

/** @param {{words: string[], id: string}} props */
function Drawn({ words, id }) {
  const mark = markOf(words);
  /** @type {(label: string, verdict: import("../../types.js").Answer) => import("preact").VNode} */
  const button = (label, verdict) => (
    <button
      type="button"
      aria-describedby={id}
      aria-pressed={mark === verdict}
      onClick={() => mark !== verdict && answer(words, verdict)}
    >
      {label}
    </button>
  );
  const parse = () => look({ sentence: words.join(" "), tree: "" });
  return (
    <li>
      <span id={id}>
        <Words>{words.join(" ")}</Words>
      </span>
      <button type="button" class="quiet" aria-describedby={id} onClick={parse}>
        Parse
      </button>
      {button("Right", "yes")}
      {button("Wrong", "no")}
    </li>
  );
}

/**
 * Sentences of the learned grammar that the user has not seen. They stay while they are marked.
 * @param {{seed: number, onHide(): void}} props
 */
export function Generated({ seed, onHide }) {
  const [drawn, setDrawn] = useState(/** @type {string[][] | null} */ (null));
  useEffect(() => {
    ask("generate", seed).then(setDrawn, report("No sentences were drawn"));
  }, [seed]);
  return (
    <div class="generated">
      <div class="row">
        <span class="note" role="status">
          {drawn?.length === 0 && "Found no sentence that is not already an example or answered."}
          {drawn?.[0] && "New sentences of the grammar. Mark them to teach the learner."}
        </span>
        <button type="button" class="quiet" aria-label="Hide the new sentences" onClick={onHide}>
          Hide
        </button>
      </div>
      {drawn?.[0] && (
        <div class="scrolls">
          <ul class="plain sentence-rows">
            {drawn.map((words, i) => (
              <Drawn key={words.join(" ")} words={words} id={`generated-${i}`} />
            ))}
          </ul>
          {drawn.some(markOf) && <MarkingNote />}
        </div>
      )}
    </div>
  );
}
