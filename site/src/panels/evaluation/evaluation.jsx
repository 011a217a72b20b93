import { status } from "../../state/learner.js";
import { addExample, answer, look } from "../../state/session.js";
import { useOnScreen, useView } from "../../state/views.js";
import { capital, count, number } from "../../ui/format.js";
import { Panel } from "../../ui/panel.jsx";
import { Words } from "../../ui/symbols.jsx";
import { MarkingNote, markOf } from "../trees/generated.jsx";
import { figure, howToGiveTarget, percent, upTo } from "./measures.js";
import "./evaluation.css";

/** @import { ComponentChildren } from "preact" */
/** @import { EvaluationView } from "./measures.js" */

const quiet = 250;

/** @param {EvaluationView} view */
function verdict(view) {
  const { complete, missing, extra, target } = view;
  if (missing || extra) {
    const scope = complete ? "Counting every sentence" : `Counting sentences of ${upTo(view)}`;
    return `${scope}: ${number(missing)} missing, ${number(extra)} extra.`;
  }
  if (complete) return `No difference: both grammars have the same ${count(target, "sentence")}.`;
  return `No difference ${upTo(view)} (${count(target, "sentence")}). Longer ones were not compared.`;
}

/** @param {{name: string, value: string, children: ComponentChildren}} props */
const Measure = ({ name, value, children }) => (
  <div>
    <dt>{name}</dt>
    <dd class="measure">{value}</dd>
    <dd class="note">{children}</dd>
  </div>
);

/** @param {{of: EvaluationView}} props */
const Measures = ({ of }) => (
  <dl class="measures">
    <Measure name="Undergeneration" value={percent(of.undergeneration)}>
      It misses {number(of.missing)} of the target's {count(of.target, "sentence")}.
    </Measure>
    <Measure name="Overgeneration" value={percent(of.overgeneration)}>
      It adds {count(of.extra, "wrong sentence")} to the target's {number(of.target)}.
    </Measure>
    <Measure name="Average ambiguity" value={of.learned ? figure(of.ambiguity) : "–"}>
      {of.ambiguity === null
        ? "A cycle of rules gives some sentence endless trees."
        : "Parse trees for each learned sentence; 1 is unambiguous."}
    </Measure>
    {of.brackets && (
      <Measure name="Bracket score" value={percent(of.brackets.f1)}>
        In {count(of.brackets.sentences, "sentence")} that both accept, {number(of.brackets.shared)} of its{" "}
        {count(of.brackets.learned, "phrase")} are among the target's {number(of.brackets.target)}.
      </Measure>
    )}
  </dl>
);

/**
 * @param {{kind: string, sentences: string[][], action(words: string[], id: string): ComponentChildren}} props
 */
const Shortest = ({ kind, sentences, action }) =>
  sentences.length === 0 ? null : (
    <div data-testid={kind}>
      <h3>Shortest {kind} sentences</h3>
      <ul class="plain sentence-rows">
        {sentences.map((words, i) => (
          <li key={words.join(" ")}>
            <span id={`${kind}-${i}`}>
              {words.length ? <Words>{words.join(" ")}</Words> : "ε, the empty sentence, which is never asked about"}
            </span>
            {words.length > 0 && action(words, `${kind}-${i}`)}
          </li>
        ))}
      </ul>
    </div>
  );

/** @type {(words: string[], id: string) => ComponentChildren} */
const adding = (words, id) => (
  <button type="button" aria-describedby={id} onClick={() => addExample(words)}>
    Make an example
  </button>
);

/** @type {(words: string[], id: string) => ComponentChildren} */
function marking(words, id) {
  const marked = markOf(words) === "no";
  function parse() {
    look({ sentence: words.join(" "), tree: "", full: "" });
    document.getElementById("trees")?.scrollIntoView({ block: "nearest" });
  }
  return (
    <>
      {document.getElementById("trees") && (
        <button type="button" class="quiet" aria-describedby={id} onClick={parse}>
          Parse
        </button>
      )}
      <button type="button" aria-describedby={id} aria-disabled={marked} onClick={() => marked || answer(words, "no")}>
        {marked ? "Marked wrong" : "Mark wrong"}
      </button>
    </>
  );
}

export function Evaluation() {
  const [body, seen] = /** @type {ReturnType<typeof useOnScreen<HTMLDivElement>>} */ (useOnScreen());
  const hasTarget = status.value?.hasTarget || status.value?.faults?.some(({ field }) => field === "target");
  const { view, error, stale } = useView("evaluation", seen && hasTarget ? {} : null, quiet);
  return (
    <Panel id="evaluation" title="Evaluation" hint="The learned grammar's sentences against the target grammar's.">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={body} class="scrolls stack evaluation" tabIndex={0} aria-busy={hasTarget && stale}>
        {!hasTarget && <p>There is no target grammar to measure against. {howToGiveTarget}</p>}
        {hasTarget && error && <p class="fault">{capital(error)}.</p>}
        {hasTarget && view && !error && (
          <>
            <p>
              <strong data-testid="verdict">{verdict(view)}</strong>
            </p>
            <Measures of={view} />
            <Shortest kind="missing" sentences={view.shortestMissing} action={adding} />
            <Shortest kind="extra" sentences={view.shortestExtra} action={marking} />
            {view.extra > 0 && <MarkingNote />}
          </>
        )}
      </div>
    </Panel>
  );
}
