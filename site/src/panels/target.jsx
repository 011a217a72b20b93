import { useEffect, useState } from "preact/hooks";
import { galleryOrigin, startOwnLanguage } from "../state/examples.js";
import { ask, revision, status } from "../state/learner.js";
import { report } from "../state/notices.js";
import { change, session } from "../state/session.js";
import { Editor, readText } from "../ui/editor.jsx";
import { chooseFile } from "../ui/files.js";
import { count, number } from "../ui/format.js";
import { Words } from "../ui/symbols.jsx";

/** @import { Examples as ExamplesView, Reading } from "../types.js" */

/** @param {string} target */
const editTarget = (target) => change({ target }, "target");

/** Draws examples as the thesis's fair teacher does. */
function Teacher() {
  const [many, setMany] = useState(12);
  const [seed, setSeed] = useState(1);
  /** @param {string} examples */
  function use(examples) {
    // In a drawn line, brackets and quotation marks are words.
    change({ examples, markup: session.value.markup?.includes("hyphens") ? ["hyphens"] : undefined });
  }
  const draw = () => ask("teach", { seed, count: many }).then(use, report("No examples were drawn"));
  /** @param {(value: number) => void} set */
  const whole = (set) => (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    set(Math.min(Math.max(Math.round(event.currentTarget.valueAsNumber) || 1, 1), 1e9));
  return (
    <div class="row teacher">
      <button type="button" title="Replace the examples by a fair sample of this grammar" onClick={draw}>
        Draw
      </button>
      <label>
        <input type="number" min="1" max="5000" value={many} onChange={whole(setMany)} /> examples
      </label>
      <label>
        with seed <input type="number" min="1" value={seed} onChange={whole(setSeed)} />
      </label>
    </div>
  );
}

/** The rules as they were understood, open to view if the text could have meant something else. */
function AsRead() {
  // Unlike other views, this one needs no examples.
  const [view, setView] = useState(/** @type {Reading | null} */ (null));
  useEffect(() => {
    ask("target", {}).then(setView, () => setView(null));
  }, [revision.value]);
  if (!view) return null;
  return (
    <>
      <details class="target-as-read" open={view.notes.length > 0}>
        <summary>Read as {count(view.count, "rule")}</summary>
        <div class="note">
          {view.notes.join(" ")}
          {view.rules.map((rule) => (
            <code key={rule}>{rule.replace("->", "→")}</code>
          ))}
          {view.count > view.rules.length && `Only the first ${number(view.rules.length)} are shown.`}
        </div>
      </details>
      {view.findings.map((finding) => (
        <p key={finding} class="fault">
          {finding}
        </p>
      ))}
    </>
  );
}

/** @param {{view: ExamplesView}} props */
const Remarks = ({ view }) => (
  <>
    {view.unseen.length > 0 && (
      <p class="note">
        No example has these words, so they cannot be learned: <Words>{view.unseen.join(", ")}</Words>
      </p>
    )}
    {view.unshown.length > 0 && (
      <div class="note">
        No example shows these rules:
        {view.unshown.map((rule) => (
          <code key={rule}>{rule}</code>
        ))}
      </div>
    )}
  </>
);

/** @param {{view?: ExamplesView}} props */
export function Target({ view }) {
  const faulty = status.value?.faults?.some((fault) => fault.field === "target");
  const written = Boolean(session.value.target?.trim());
  const [open, setOpen] = useState(false);
  return (
    <>
      <details class="target" open={open || faulty} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Target grammar{session.value.target ? "" : " (optional)"}</summary>
        <div class="stack">
          <p class="note">
            It can answer for you, and the result is measured against it. The learner never sees it.{" "}
            <button type="button" class="quiet" onClick={() => chooseFile((file) => readText(file, editTarget))}>
              Open a grammar…
            </button>
          </p>
          <Editor
            field="target"
            label="Target grammar"
            value={session.value.target ?? ""}
            placeholder={"S -> NP 'sleeps'\nNP -> 'the' 'cat' | 'john'"}
            onChange={editTarget}
          />
          {written && open && <AsRead />}
          {view && !faulty && <Remarks view={view} />}
          {written && <Teacher />}
        </div>
      </details>
      {view?.against[0] && !faulty && (
        <p class="fault">
          The target grammar disagrees with line {view.against[0].line},{" "}
          <Words>{view.against[0].words.join(" ")}</Words>.{" "}
          {galleryOrigin() && (
            <button type="button" class="quiet" onClick={() => startOwnLanguage(session.value.examples)}>
              Go on without it
            </button>
          )}
        </p>
      )}
    </>
  );
}
