import { useState } from "preact/hooks";
import { share } from "../dialogs/share.jsx";
import { revision, status } from "../state/learner.js";
import { session } from "../state/session.js";
import { useView } from "../state/views.js";
import { count } from "../ui/format.js";
import { Words } from "../ui/symbols.jsx";
import "./classroom.css";

function Verdict() {
  /** @type {{view?: {complete: boolean, length: number, shortestMissing: string[][], shortestExtra: string[][]}, error?: string, stale: boolean}} */
  const { view, error, stale } = useView("evaluation", {});
  if (stale || !view) return <>{stale ? "Checking…" : error}</>;
  const [[missing], [extra]] = [view.shortestMissing, view.shortestExtra];
  if (!missing && !extra) {
    return (
      <>
        <strong class="solved">✓ Solved</strong> with {count(status.value?.answered ?? 0, "answer")}:{" "}
        {view.complete
          ? "your grammar has exactly the language's sentences."
          : `no difference up to ${count(view.length, "word")}.`}
      </>
    );
  }
  /** @param {string[]} words */
  const sentence = (words) => <Words>{words.join(" ") || "the empty sentence"}</Words>;
  return (
    <>
      <strong class="unsolved">✗ Not yet.</strong> {missing && <>Your grammar misses {sentence(missing)}. </>}
      {extra && <>It makes {sentence(extra)}, which is not in the language.</>}
    </>
  );
}

export function ExerciseBar() {
  const [checked, setChecked] = useState(-1);
  const { exercise } = session.value;
  if (!exercise) return null;
  const run = status.value;
  return (
    <aside class="brief" aria-label="Exercise">
      <h2 dir="auto">{exercise.title}</h2>
      <p class="task" dir="auto">
        {exercise.task}
      </p>
      <div class="row">
        <button type="button" disabled={!run?.ready} onClick={() => setChecked(revision.value)}>
          Check my grammar
        </button>
        <button type="button" onClick={() => share(session.value, "Hand in this link")}>
          Hand in…
        </button>
        <p role="status" data-testid="exercise-verdict">
          {run?.ready && (!run.question || checked === revision.value) && <Verdict />}
        </p>
      </div>
    </aside>
  );
}
