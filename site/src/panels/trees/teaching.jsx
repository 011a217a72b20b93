// What the user can say of the sentence on show. Each is a step of the session.
import { useEffect, useState } from "preact/hooks";
import { status } from "../../state/learner.js";
import { addSteps, answer, look } from "../../state/session.js";
import { useView } from "../../state/views.js";
import { Words } from "../../ui/symbols.jsx";
import { propose } from "./alike.js";

/** @import { Span } from "./span.js" */
/** @import { Proposal, Trees } from "../../types.js" */

/**
 * The selected words, which last while their sentence is on show.
 * @param {Trees} [view]
 * @returns {[Span | null, (span: Span | null) => void]}
 */
export function useSpan(view) {
  const [span, setSpan] = useState(/** @type {Span | null} */ (null));
  const shown = view?.nodes.length ? view.words.join(" ") : "";
  useEffect(() => setSpan(null), [shown]);
  return [span, setSpan];
}

/** @param {{of: Trees}} props */
export function Wrong({ of: { words, answer: said } }) {
  function mark() {
    answer(words, "no");
    look({ sentence: words.join(" ") || "ε", tree: "" });
  }
  return said === "no" || said === "example" ? null : (
    <button type="button" class="quiet" aria-label="Mark this sentence wrong" onClick={mark}>
      Mark wrong
    </button>
  );
}

/** @param {{of: Proposal}} props */
function Outcome({ of: { expression, like, verdict, witness } }) {
  const lead = {
    open: "Testing whether",
    kept: "Kept:",
    refuted: "Refuted:",
    untested: "Not settled: whether",
  };
  return (
    <>
      {lead[verdict]} “<Words>{expression}</Words>” {verdict === "refuted" ? "cannot always" : "can"} stand for “
      <Words>{like}</Words>”
      {verdict === "refuted" && witness && (
        <>
          , as “<Words>{witness}</Words>” shows
        </>
      )}
      .
    </>
  );
}

/** @param {{expression: string, onDone(): void}} props */
function Alike({ expression, onDone }) {
  const { view: others = [] } = useView("likes", {});
  const [like, setLike] = useState("");
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    propose(expression, like);
    onDone();
  }
  return (
    <form class="row" onSubmit={submit}>
      <select aria-label="Is like" required value={like} onChange={(event) => setLike(event.currentTarget.value)}>
        <option value="">Is like…</option>
        {others.map((text) => text !== expression && <option key={text}>{text}</option>)}
      </select>
      {like && <button type="submit">Test</button>}
    </form>
  );
}

/** @param {{of: Trees, span: Span | null, onSpan(span: null): void}} props */
export function Teaching({ of: { words, nodes, proposal }, span, onSpan }) {
  const expression = span ? words.slice(span.from, span.to).join(" ") : "";
  const several = span && span.to - span.from > 1 && span.to - span.from < words.length;
  const isPhrase = nodes.some(({ from, to }) => from === span?.from && to === span.to);
  const teachable = status.value?.method.predicts && status.value.method.asks;
  function done() {
    onSpan(null);
    /** @type {HTMLElement | null} */ (document.querySelector(".tree-frame"))?.focus();
  }
  function regroup() {
    if (span) addSteps([{ phrase: words.join(" "), from: span.from, to: span.to, together: isPhrase ? "no" : "yes" }]);
    look({ sentence: words.join(" "), tree: "" });
    done();
  }
  return (
    <>
      <p class={proposal && !span ? "note" : "unseen"} role="status" data-testid="proposal">
        {span ? `Selected: ${expression}` : proposal && <Outcome of={proposal} />}
      </p>
      {span && (
        <div class="row tree-foot">
          {!teachable && <span class="note">Only the guided method takes hints.</span>}
          {teachable && several && (
            <button type="button" onClick={regroup}>
              {isPhrase ? "These do not belong together" : "These belong together"}
            </button>
          )}
          {teachable && span.to - span.from === 1 && <span class="note">Click a second word to group them.</span>}
          {status.value?.can.propose && <Alike expression={expression} onDone={done} />}
          <button type="button" class="quiet" onClick={done}>
            Cancel
          </button>
        </div>
      )}
    </>
  );
}
