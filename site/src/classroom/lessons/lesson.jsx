import { computed } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { visit } from "../../state/address.js";
import { halted, status } from "../../state/learner.js";
import { blank, looking } from "../../state/session.js";
import { closeDialog, showDialog } from "../../ui/dialog.jsx";
import { count } from "../../ui/format.js";
import { endDetour, makeDetour } from "../detour.js";
import { Prose } from "../prose.jsx";
import { readySheets } from "../sheet/kinds.js";
import { sessionOf } from "../sheet/sheet.js";
import { changesTo, useFigures } from "./figures.js";
import { firstWeek } from "./first-week.js";
import { secondWeek } from "./second-week.js";

const lessons = [...firstWeek, ...secondWeek];

const [lessonId, stepNumber, guessed] = ["lesson", "step", "guess"].map(looking);

/** Where in the lessons the page is, if anywhere. */
const place = computed(() => {
  const lesson = lessons.findIndex(({ id }) => id === lessonId.value);
  const step = Number(stepNumber.value);
  return lessons[lesson]?.steps[step] ? { lesson, step } : null;
});

export const lessonPanels = computed(() =>
  place.value ? lessons[place.value.lesson].steps[place.value.step].panels : undefined,
);

/**
 * @param {number} lesson
 * @param {number} step
 * @param {string} [guess]
 */
function go(lesson, step, guess) {
  const { session } = lessons[lesson].steps[step];
  makeDetour("lesson", {
    ...session,
    view: { ...session.view, lesson: lessons[lesson].id, step: String(step), ...(guess && { guess }) },
  });
}

const tryIt = () => visit({ ...blank, examples: "The cat sleeps.\nA dog sees the cat.\nThe old dog sleeps." });

/** @param {{title: string, entries: {label: string, size: string, open(): void}[]}} props */
const Entries = ({ title, entries }) => (
  <div>
    <h3>{title}</h3>
    <ul class="plain entries">
      {entries.map(({ label, size, open }) => (
        <li key={label}>
          <button
            type="button"
            onClick={() => {
              closeDialog();
              open();
            }}
          >
            {label}
          </button>
          <span class="note">{size}</span>
        </li>
      ))}
    </ul>
  </div>
);

export function showLessons() {
  const entries = lessons.map(({ title, steps }, i) => ({
    label: `${i + 1}. ${title}`,
    size: count(steps.length, "step"),
    open: () => go(i, 0),
  }));
  const sheets = readySheets.map(({ subject, sheet }) => ({
    label: `${sheet.title}, for ${subject}`,
    size: count(sheet.problems.length, "problem"),
    open: () => visit(sessionOf(sheet)),
  }));
  showDialog(
    "Lessons",
    <div class="stack syllabus">
      <p class="note">Each takes a few minutes, on the real page. Leaving a lesson returns to your own work.</p>
      <Entries title="First week: how EMILE works" entries={entries.slice(0, firstWeek.length)} />
      <Entries title="Second week: its place in the field" entries={entries.slice(firstWeek.length)} />
      <Entries title="Problem sheets" entries={sheets} />
    </div>,
  );
}

/**
 * While new figures are on their way, the last text stays, marked as out of date.
 * @param {{of: import("./steps.js").Step}} props
 */
function StepText({ of }) {
  const figures = useFigures(of);
  const last = useRef("");
  if (figures) last.current = of.text(figures);
  return (
    <p data-testid="lesson" aria-busy={!figures}>
      {guessed.value && <span class="guessed">You predicted: {guessed.value}</span>}{" "}
      <Prose>{last.current || "Working it out…"}</Prose>
    </p>
  );
}

/** @param {{question: string, options?: string[], onGuess(guess: string): void}} props */
function Prediction({ question, options, onGuess }) {
  const [typed, setTyped] = useState("");
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onGuess(typed);
  }
  return (
    <form class="row" onSubmit={submit}>
      <strong id="prediction">
        Predict: <Prose>{question}</Prose>
      </strong>
      {options?.map((option) => (
        <button key={option} type="button" class="guess" onClick={() => onGuess(option)}>
          {option}
        </button>
      )) ?? (
        <>
          <input
            type="number"
            min="0"
            required
            aria-labelledby="prediction"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit" class="primary">
            Reveal
          </button>
        </>
      )}
    </form>
  );
}

/** @param {HTMLElement | null} element */
const takeFocus = (element) => element?.focus({ preventScroll: true });

export function LessonBar() {
  if (!place.value) return null;
  const { lesson, step } = place.value;
  const { title, steps } = lessons[lesson];
  const { session, allows = [], predict } = steps[step];
  const changes = changesTo(session);
  const unreadable = changes.length > 0 && Boolean(status.value?.faults?.length || halted.value);
  const strayed = unreadable || changes.some((change) => !allows.some((allowed) => allowed === change));
  const [label, next] =
    step + 1 < steps.length
      ? ["Next", () => go(lesson, step + 1)]
      : lessons[lesson + 1]
        ? ["Next lesson", () => go(lesson + 1, 0)]
        : ["Try it yourself", tryIt];
  return (
    <aside key={`${lesson} ${step}`} class="brief" aria-label="Lesson">
      <div class="row">
        <h2 ref={takeFocus} tabIndex={-1}>
          Lesson {lesson + 1}: {title}
        </h2>
        <span class="note">
          step {step + 1} of {steps.length}
        </span>
        <button type="button" class="quiet" disabled={step === 0} onClick={() => go(lesson, step - 1)}>
          Back
        </button>
        <button type="button" class="quiet" onClick={endDetour}>
          Leave the lesson
        </button>
      </div>
      {strayed ? (
        <p data-testid="lesson">
          You have changed what this step is about. Explore as you like: its text returns with its session.{" "}
          <button type="button" onClick={() => go(lesson, step, guessed.value)}>
            Start the step again
          </button>
        </p>
      ) : (
        <StepText of={steps[step]} />
      )}
      {predict ? (
        <Prediction {...predict} onGuess={(guess) => go(lesson, step + 1, guess)} />
      ) : (
        <div class="row">
          <button type="button" class="primary" onClick={next}>
            {label}
          </button>
        </div>
      )}
    </aside>
  );
}
