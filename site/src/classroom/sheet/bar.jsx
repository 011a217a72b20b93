import { detour } from "../../state/address.js";
import { status } from "../../state/learner.js";
import { useView } from "../../state/views.js";
import { showEditor } from "../desk/editor.jsx";
import { showMarking } from "../desk/marking.jsx";
import { endDetour } from "../detour.js";
import { Prose } from "../prose.jsx";
import { showHandIn } from "./hand-in.jsx";
import { kinds } from "./kinds.js";
import { problem, sheet, turnTo } from "./sheet.js";
import { Budget, Check, verdicts } from "./verdicts.jsx";

/** Where a teacher came from. @type {Record<string, [string, () => void]>} */
const desks = { preview: ["Back to setting it", showEditor], "hand-in": ["Back to the marks", showMarking] };

function WayOut() {
  const [label, show] = desks[detour.value] ?? [];
  const back = () => {
    endDetour();
    show();
  };
  return (
    <button type="button" class="primary" onClick={label ? back : showHandIn}>
      {label ?? "Hand in…"}
    </button>
  );
}

function Teaching() {
  const examples = useView("examples", problem.value?.maxExamples ? {} : null).view;
  return (
    <div class="teaching">
      <Check />
      <Budget used={examples?.count ?? 0} of={problem.value?.maxExamples} noun="example" />
      <Budget used={status.value?.total ?? 0} of={problem.value?.maxQuestions} noun="answer" />
    </div>
  );
}

export function SheetBar() {
  const [exercise, open] = [sheet.value, problem.value];
  if (!exercise || !open) return null;
  const { title, name, note, problems } = exercise;
  return (
    <aside class="brief sheet" aria-label="Exercise">
      <div class="row">
        <h2 dir="auto">{title}</h2>
        <nav class="row" aria-label="Problems">
          {problems.length > 1 &&
            problems.map((p, i) => (
              <button key={i} type="button" aria-current={p === open} onClick={() => turnTo(i)}>
                {i + 1}. <bdi>{p.title || kinds[p.kind]}</bdi>
                <Sign right={verdicts.value[i]?.right} />
              </button>
            ))}
        </nav>
        <WayOut />
      </div>
      {name && (
        <p class="note signed">
          Work of <bdi>{name}</bdi>
          {note && [", with the note: ", <q key="note">{note}</q>]}
        </p>
      )}
      <p class="task" dir="auto">
        <strong>{kinds[open.kind]}.</strong> <Prose>{open.task ?? ""}</Prose>
      </p>
      {open.kind === "teach" && <Teaching />}
    </aside>
  );
}

/** @param {{right?: boolean}} props */
const Sign = ({ right }) =>
  right === undefined ? (
    <span class="sign" />
  ) : (
    <span class={right ? "sign solved" : "sign unsolved"} role="img" aria-label={right ? "solved" : "not yet solved"}>
      {right ? "✓" : "✗"}
    </span>
  );
