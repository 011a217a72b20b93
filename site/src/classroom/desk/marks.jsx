// The table of marks: a row for each hand-in, and a column for each problem.
import { ask } from "../../state/learner.js";
import { report } from "../../state/notices.js";
import { closeDialog } from "../../ui/dialog.jsx";
import { download } from "../../ui/files.js";
import { count } from "../../ui/format.js";
import { Words } from "../../ui/symbols.jsx";
import { makeDetour } from "../detour.js";
import { Prose } from "../prose.jsx";
import { sessionOf } from "../sheet/sheet.js";
import { key, pile } from "./pile.js";

/** @import { CourseHandIn as HandIn, CourseMark as Mark, CourseVerdict as Verdict } from "../../types.js" */

/** @type {(handIn: HandIn, problem: number) => Promise<void>} */
const openWork = (handIn, problem) =>
  ask("openHandIn", { key: key.value, handIn }).then((sheet) => {
    closeDialog();
    makeDetour("hand-in", sessionOf(sheet, problem));
  }, report("The hand-in could not be opened"));

// Without the byte-order mark, Excel misreads names that are not ASCII.
/** @param {Mark[]} marks */
const save = (marks) =>
  ask("marksCSV", marks).then(
    (csv) => download("marks.csv", `\ufeff${csv}`, "text/csv;charset=utf-8"),
    report("The marks could not be saved"),
  );

/** @param {{of: Verdict}} props */
function Cell({ of: { right, reason, questions, wrongAnswers } }) {
  const wrong = wrongAnswers ?? [];
  return (
    <td>
      {right ? <strong class="solved">✓ right</strong> : <strong class="unsolved">✗ wrong</strong>}
      {questions > 0 && <span class="note"> {count(questions, "question")}</span>}
      {!right && (
        <p>
          <Prose>{reason}</Prose>
        </p>
      )}
      {wrong.length > 0 && (
        <p>
          {count(wrong.length, "wrong answer")}
          {wrong.length > 1 ? ", first " : ": "}
          <Words>{wrong[0]}</Words>
        </p>
      )}
    </td>
  );
}

/** @param {{mark: Mark, handIn: HandIn, columns: number}} props */
function Row({ mark: { name, source, verdict, problems, remarks, note }, handIn, columns }) {
  const verdicts = problems ?? [];
  const firstWrong = Math.max(
    verdicts.findIndex(({ right }) => !right),
    0,
  );
  return (
    <tr class={verdict}>
      <th scope="row" title={source}>
        {verdicts.length ? (
          <button type="button" class="quiet" dir="auto" onClick={() => openWork(handIn, firstWrong)}>
            {name}
          </button>
        ) : (
          <bdi>{name}</bdi>
        )}
      </th>
      <td>
        {verdict}
        {verdicts.length > 1 && (
          <span class="note">
            {" "}
            {verdicts.filter(({ right }) => right).length} of {verdicts.length}
          </span>
        )}
      </td>
      {verdicts.map((of, i) => (
        <Cell key={i} of={of} />
      ))}
      <td colSpan={columns - verdicts.length + 1}>
        <p>{remarks?.join(" ")}</p>
        {note && <q dir="auto">{note}</q>}
      </td>
    </tr>
  );
}

export function Marks() {
  if (!pile.value) return <p role="status">Marking…</p>;
  const { titles, handIns, marks, fault } = pile.value;
  if (fault && !handIns.length) {
    return (
      <p class="fault" role="alert">
        Your sheet or grammar cannot be read: {fault}.
      </p>
    );
  }
  const columns = marks.reduce((most, { problems }) => Math.max(most, problems?.length ?? 0), titles.length);
  const done = marks.length === handIns.length;
  const tally = ["right", "wrong", "unreadable"].map(
    (v) => `${marks.filter(({ verdict }) => verdict === v).length} ${v}`,
  );
  return (
    <>
      <div class="row desk-summary">
        <p role="status" data-testid="marked" class={fault && "fault"}>
          {done
            ? `${count(marks.length, "hand-in")}: ${tally.join(", ")}.`
            : `Marked ${marks.length} of ${handIns.length}.`}
          {fault && ` Marking stopped at ${handIns[marks.length].source}: ${fault}.`}
        </p>
        <button type="button" class="primary" disabled={!done} onClick={() => save(marks)}>
          Save as CSV
        </button>
      </div>
      <div class="marks-frame">
        <table class="marks" aria-label="Marks">
          <thead>
            <tr>
              <th scope="col">Name</th>
              <th scope="col">Verdict</th>
              {Array.from({ length: columns }, (_, i) => (
                <th key={i} scope="col">
                  {titles[i] ? `${i + 1}. ${titles[i]}` : `Problem ${i + 1}`}
                  <p class="note">{marks.filter(({ problems }) => problems?.[i]?.right).length} right</p>
                </th>
              ))}
              <th scope="col">Remarks and note</th>
            </tr>
          </thead>
          <tbody>
            {marks.map((mark, i) => (
              <Row key={i} mark={mark} handIn={handIns[i]} columns={columns} />
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
