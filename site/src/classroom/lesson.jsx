import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { visit } from "../state/address.js";
import { look, looking } from "../state/session.js";
import { closeDialog, showDialog } from "../ui/dialog.jsx";
import { count } from "../ui/format.js";
import { Words } from "../ui/symbols.jsx";
import { useFigures } from "./figures.js";
import { lessons } from "./lessons.js";
import "./classroom.css";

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
  visit({
    ...session,
    view: { ...session.view, lesson: lessons[lesson].id, step: String(step), ...(guess && { guess }) },
  });
}

export function showLessons() {
  /** @param {number} lesson */
  function begin(lesson) {
    closeDialog();
    go(lesson, 0);
  }
  showDialog(
    "Lessons",
    <>
      <p class="note">
        Each takes a few minutes, on the real page. Your own session stays under the browser's Back button.
      </p>
      <ol class="plain entries">
        {lessons.map(({ id, title, steps }, i) => (
          <li key={id}>
            <button type="button" onClick={() => begin(i)}>
              {i + 1}. {title}
            </button>
            <span class="note">{count(steps.length, "step")}</span>
          </li>
        ))}
      </ol>
    </>,
  );
}

/** @param {{text: string}} props */
const Prose = ({ text }) => (
  <>
    {useFigures(text)
      .split("*")
      .map((part, i) => (i % 2 ? <Words key={i}>{part}</Words> : part))}
  </>
);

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
        Predict: <Prose text={question} />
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
  const { text, predict } = steps[step];
  const leave = () => look({ lesson: "", step: "", guess: "" });
  const [label, next] =
    step + 1 < steps.length
      ? ["Next", () => go(lesson, step + 1)]
      : lessons[lesson + 1]
        ? ["Next lesson", () => go(lesson + 1, 0)]
        : ["Try it yourself", leave];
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
        <button type="button" class="quiet" onClick={leave}>
          Leave the lesson
        </button>
      </div>
      <p data-testid="lesson">
        {guessed.value && <span class="guessed">You predicted: {guessed.value}</span>} <Prose text={text} />
      </p>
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
