// Setting a sheet of problems. It gets a link only when every problem has passed its check.
import { useState } from "preact/hooks";
import { share } from "../../dialogs/share.jsx";
import { ask } from "../../state/learner.js";
import { blank, session } from "../../state/session.js";
import { closeDialog, showDialog } from "../../ui/dialog.jsx";
import { chooseFile, readFile } from "../../ui/files.js";
import { makeDetour } from "../detour.js";
import { Prose } from "../prose.jsx";
import { kinds } from "../sheet/kinds.js";
import { sessionOf, withProblem } from "../sheet/sheet.js";
import { ProblemForm } from "./problem-form.jsx";
import { draft, keep, knownSheets, saveDraft } from "./sheets.js";
import "./desk.css";

/** @import { Exercise, Problem } from "../../types.js" */

const maxProblems = 20;

/**
 * @param {string} kind
 * @param {string} words
 * @returns {Problem}
 */
const newProblem = (kind, words) => ({
  kind,
  words,
  target: "",
  ...(kind === "teach" && { method: blank.method, panels: ["examples", "question", "grammar"] }),
  ...(kind === "context" && { expressions: ["", ""] }),
});

/** A student's page has a target too, which must not show here. */
function fromThisPage() {
  const { exercise, words, markup, method, target = "", examples } = session.value;
  const problem = newProblem("teach", words);
  return { title: "", problems: [exercise ? problem : { ...problem, markup, method, target, examples }] };
}

/** @type {(sheet: Exercise) => Exercise} */
const withoutWork = ({ title, problems }) => ({
  title,
  problems: problems.map(({ answer, asked, work, ...set }) => set),
});

/** @param {{replace(sheet: Exercise): void, onFault(message: string): void}} props */
function StartFrom({ replace, onFault }) {
  /** @param {File} file */
  const openFile = (file) =>
    readFile("readSession", file).then(
      ({ exercise }) => (exercise ? replace(withoutWork(exercise)) : onFault(`${file.name} holds no sheet.`)),
      (error) => onFault(`${file.name} could not be opened: ${error.message}.`),
    );
  const solving = session.value.exercise;
  const sheets = [
    { label: "an empty sheet", sheet: { title: "", problems: [] } },
    ...(solving ? [] : [{ label: "the language on this page", sheet: fromThisPage() }]),
    ...knownSheets().filter(({ own, sheet }) => own || sheet.title !== solving?.title),
  ];
  return (
    <select
      aria-label="Start again from"
      onChange={({ currentTarget }) => {
        const chosen = sheets[currentTarget.selectedIndex - 1];
        if (chosen) replace(chosen.sheet);
        else chooseFile(openFile);
        currentTarget.selectedIndex = 0;
      }}
    >
      <option>Start again from…</option>
      {sheets.map(({ label }, i) => (
        <option key={i}>{label}</option>
      ))}
      <option>a sheet's file…</option>
    </select>
  );
}

/** @param {Exercise} sheet */
async function firstFlaw({ title, problems }) {
  if (!title.trim()) return "Give the sheet a title.";
  if (!problems.length) return "Add a problem.";
  for (const [i, problem] of problems.entries()) {
    const { flaws } = await ask("review", problem);
    if (flaws?.length) return `Problem ${i + 1} cannot be set yet. ${flaws[0].message}`;
  }
}

function Editor() {
  const sheet = draft.value ?? fromThisPage();
  const { title, problems } = sheet;
  const [fault, setFault] = useState("");
  // The sheet before something was removed from it, until the next edit.
  const [before, setBefore] = useState(/** @type {Exercise | null} */ (null));
  /** @type {(next: Exercise, removes?: boolean) => void} */
  function edit(next, removes) {
    setFault("");
    setBefore(removes ? sheet : null);
    saveDraft(next);
  }
  /** @param {() => void} use */
  const ifSound = (use) => async () => {
    const flaw = await firstFlaw(sheet).catch((error) => `The sheet could not be checked: ${error.message}.`);
    if (flaw) setFault(flaw);
    else use();
  };
  function preview() {
    saveDraft(sheet);
    closeDialog();
    makeDetour("preview", sessionOf(sheet));
  }
  function makeLink() {
    keep(sheet);
    share(sessionOf(sheet), "The exercise's link");
  }
  /** @param {number} i */
  const without = (i) => problems.filter((_, j) => j !== i);
  /** @param {number} i */
  const movedUp = (i) => [...problems.slice(0, i - 1), problems[i], ...without(i).slice(i - 1)];

  return (
    <div class="desk stack">
      <div class="row">
        <label class="sheet-title">
          Title of the sheet
          <input dir="auto" value={title} onInput={(event) => edit({ ...sheet, title: event.currentTarget.value })} />
        </label>
        <StartFrom replace={(next) => edit(next, true)} onFault={setFault} />
      </div>
      {problems.map((problem, i) => (
        <section key={`${i} ${problem.kind}`} class="problem" aria-label={`Problem ${i + 1}`}>
          <div class="row">
            <h3>
              {i + 1}. {kinds[problem.kind]}
            </h3>
            <button
              type="button"
              class="quiet"
              disabled={i === 0}
              onClick={() => edit({ title, problems: movedUp(i) })}
            >
              Move up
            </button>
            <button type="button" class="quiet" onClick={() => edit({ title, problems: without(i) }, true)}>
              Remove
            </button>
          </div>
          <ProblemForm of={problem} onChange={(patch) => edit(withProblem(sheet, i, patch))} />
        </section>
      ))}
      <fieldset class="row adding" disabled={problems.length >= maxProblems}>
        <legend>Add a problem</legend>
        {Object.entries(kinds).map(([kind, name]) => (
          <button
            key={kind}
            type="button"
            onClick={() =>
              edit({ title, problems: [...problems, newProblem(kind, problems.at(-1)?.words ?? blank.words)] })
            }
          >
            {name}
          </button>
        ))}
      </fieldset>
      <div class="row desk-foot">
        <p class={fault ? "fault" : "note"} role="alert">
          <Prose>
            {fault || "The page does not show students your grammars, but their link holds them: they are not secret."}
          </Prose>
        </p>
        {before && (
          <button type="button" class="quiet" onClick={() => edit(before)}>
            Put back what was there
          </button>
        )}
        <button type="button" onClick={ifSound(preview)}>
          Preview as a student
        </button>
        <button type="button" class="primary" onClick={ifSound(makeLink)}>
          Make the link
        </button>
      </div>
    </div>
  );
}

export const showEditor = () => showDialog("Set an exercise", <Editor />);
