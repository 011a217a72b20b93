// What a method that asks nothing has found: the types with their contexts, and the way on to questions.
import { useMemo } from "preact/hooks";
import { ask, progress } from "../state/learner.js";
import { report } from "../state/notices.js";
import { pinned, selects } from "../state/selection.js";
import { change, session } from "../state/session.js";
import { useView } from "../state/views.js";
import { count, number } from "../ui/format.js";
import { Panel } from "../ui/panel.jsx";
import { TypeButton, Words } from "../ui/symbols.jsx";
import "./guesses.css";

/** @import { Guess, Neighbour, RegistrySlider, Status } from "../types.js" */

const members = { atFirst: 6, pinned: 200 };

/** @param {{of: RegistrySlider}} props */
function Slider({ of: { name, label, min, max, step, default: usual } }) {
  const { tuning } = session.value;
  const value = tuning?.[name] ?? usual;
  return (
    <label class="slider">
      {label}
      <input
        type="range"
        {...{ min, max, step, value }}
        onInput={(event) => change({ tuning: { ...tuning, [name]: event.currentTarget.valueAsNumber } }, name)}
      />
      <span aria-hidden="true">{value}</span>
    </label>
  );
}

/** @type {(classes: number, phrases: number) => string} */
const summary = (classes, phrases) =>
  [classes && `${classes} word ${classes === 1 ? "class" : "classes"}`, phrases && count(phrases, "phrase type")]
    .filter(Boolean)
    .join(" and ") || "No types found";

async function checkGuesses() {
  const from = session.value;
  const { method, pairs } = await ask("handover", {});
  if (session.value.method !== from.method) return; // a second click
  change({ method, steps: [...session.value.steps, ...pairs.map(([expression, like]) => ({ expression, like }))] });
}

/**
 * Stands in the place of the question.
 * @param {{run: Status}} props
 */
export function Findings({ run }) {
  const { view } = useView("guesses", run.can.guess ? { members: 0 } : null);
  const found = Boolean(view?.classes.length);
  return (
    <div class="findings">
      <strong data-testid="found">
        {progress.value ? "Working…" : view && summary(view.classes.length, view.phrases.length)}
      </strong>
      <p class="note">{run.open.join(" ")}</p>
      <div class="row">
        {run.method.sliders?.map((slider) => (
          <Slider key={slider.name} of={slider} />
        ))}
        <button
          type="button"
          class="primary"
          disabled={!run.can.guess}
          onClick={() => checkGuesses().catch(report("The guesses could not be handed over"))}
        >
          {found || !view ? "Check these with me" : "Ask me instead"}
        </button>
      </div>
    </div>
  );
}

/** @param {{of: Neighbour[], before?: boolean}} props */
const Contexts = ({ of, before }) =>
  of.map(({ word, members }) => (
    <span key={word} class="context">
      {word ? <Words>{before ? `${word} _` : `_ ${word}`}</Words> : before ? "at the start" : "at the end"}{" "}
      <small>{number(members)}</small>
    </span>
  ));

/** @param {{of: Guess}} props */
function Entry({ of: { symbol, seen, seenCount, before, after } }) {
  const shown = pinned.value?.type === symbol.type ? seen : seen.slice(0, members.atFirst);
  return (
    <li>
      <TypeButton of={symbol} />{" "}
      <span class="members">
        {shown.map((expression) => (
          <button key={expression} type="button" class="symbols" {...selects({ type: symbol.type, expression })}>
            <Words>{expression}</Words>
          </button>
        ))}
        {seenCount > shown.length && (
          <button type="button" class="symbols note" {...selects({ type: symbol.type })}>
            and {number(seenCount - shown.length)} more
          </button>
        )}
      </span>
      <p class="note contexts">
        <Contexts of={before} before />
        <Contexts of={after} />
        {before.length + after.length === 0 &&
          (seenCount > 1
            ? "No two share a neighbour: this rests on like neighbours, or on spelling."
            : "It recurs as it stands.")}
      </p>
    </li>
  );
}

/** @param {{title: string, of: Guess[]}} props */
const List = ({ title, of }) =>
  of.length > 0 && (
    <>
      <h3>{title}</h3>
      <ul class="plain guesses">
        {of.map((guess) => (
          <Entry key={guess.symbol.type} of={guess} />
        ))}
      </ul>
    </>
  );

export function Guesses() {
  const { view } = useView("guesses", { members: pinned.value ? members.pinned : members.atFirst });
  // A move of the slider draws the lists once, when the new ones come.
  const lists = useMemo(
    () =>
      view && (
        <div class="scrolls">
          {view.classes.length + view.phrases.length === 0 && <p class="note">No types so far.</p>}
          <List title={`Word classes: ${number(view.classed)} of ${count(view.words, "word")}`} of={view.classes} />
          <List title="Phrase types" of={view.phrases} />
        </div>
      ),
    [view],
  );
  return (
    <Panel
      id="guesses"
      title="Guessed types"
      hint="Below each: the contexts behind it, with how many members stand there."
    >
      {lists}
    </Panel>
  );
}
