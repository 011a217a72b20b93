// The fields of one problem, and what checking it found.
import { modes } from "../../panels/examples.jsx";
import { panels } from "../../panels/index.js";
import { status } from "../../state/learner.js";
import { Choice, Tick } from "../../ui/menu.jsx";
import { Prose } from "../prose.jsx";
import { useReply } from "../reply.js";

/** @import { Problem } from "../../types.js" */

/** @type {Record<string, string>} */
const taskHints = {
  teach: "Describe the language, so that students can answer the learner.",
  write: "Describe the language exactly.",
  context: "Describe the language.",
  guess: "Say as much or as little as you like.",
};

const markups = {
  brackets: "brackets mark phrases",
  hyphens: "hyphens part morphemes",
  glosses: "examples have glosses",
};

/** @type {(list: string[], item: string, on: boolean) => string[]} */
const toggled = (list, item, on) => (on ? [...list, item] : list.filter((other) => other !== item));

const typingPause = 400;

/** @param {{of: Problem, onChange(patch: Partial<Problem>): void}} props */
export function ProblemForm({ of, onChange }) {
  const { kind, expressions = ["", ""], panels: shown = [], markup = [] } = of;
  // Typing a title or a task starts no new trial run.
  const { reply: review, stale } = useReply(
    "review",
    { ...of, title: "", task: of.task?.trim() && "given" },
    typingPause,
  );

  /** @param {keyof Problem} field */
  const invalid = (field) => ({ "aria-invalid": review?.flaws?.some((flaw) => flaw.field === field) });
  /** @param {"title" | "task" | "target" | "examples"} field */
  const text = (field) => ({
    ...invalid(field),
    value: of[field] ?? "",
    dir: /** @type {const} */ ("auto"),
    spellcheck: field === "title" || field === "task",
    onInput: (/** @type {{currentTarget: {value: string}}} */ event) =>
      onChange({ [field]: event.currentTarget.value }),
  });
  /** @type {(field: "maxExamples" | "maxQuestions", label: string) => import("preact").VNode} */
  const budget = (field, label) => (
    <label>
      {label}
      <input
        type="number"
        min="1"
        placeholder="any"
        {...invalid(field)}
        value={of[field] || ""}
        onInput={({ currentTarget }) =>
          onChange({ [field]: Math.min(Math.max(Math.trunc(Number(currentTarget.value)), 0), 1e6) })
        }
      />
    </label>
  );
  const methods = status.value?.methods?.filter(({ asks }) => asks).map(({ name }) => [name, name]) ?? [];

  return (
    <div class="problem-form">
      <div class="stack">
        <label class="field">
          Title (optional) <input {...text("title")} />
        </label>
        <label class="field">
          Task <textarea rows={3} placeholder={taskHints[kind]} {...text("task")} />
        </label>
        <label class="field">
          {kind === "teach" ? "Starting examples (optional)" : "Examples to show (optional)"}
          <textarea rows={2} {...text("examples")} />
        </label>
        {kind === "context" && (
          <div class="row expressions">
            {["Tell", "from"].map((label, i) => (
              <label key={label}>
                {label}
                <input
                  dir="auto"
                  aria-label={`Expression ${i + 1}`}
                  {...invalid("expressions")}
                  value={expressions[i]}
                  onInput={({ currentTarget }) =>
                    onChange({ expressions: expressions.map((other, j) => (j === i ? currentTarget.value : other)) })
                  }
                />
              </label>
            ))}
          </div>
        )}
        <div class="row budgets">
          {kind === "teach" && budget("maxExamples", "Most examples")}
          {(kind === "teach" || kind === "guess") && budget("maxQuestions", "Most questions")}
        </div>
      </div>
      <div class="stack">
        <label class="field">
          Grammar of the language <textarea class="rules" rows={6} {...text("target")} />
        </label>
        <div class="row budgets">
          <Choice label="Words" value={of.words} options={modes} onChange={(words) => onChange({ words })} />
          {kind === "teach" && (
            <Choice
              label="Method"
              value={of.method ?? ""}
              options={Object.fromEntries(methods)}
              onChange={(method) => onChange({ method })}
            />
          )}
        </div>
        <div class="row ticks">
          {Object.entries(markups).map(([name, label]) => (
            <Tick
              key={name}
              checked={markup.includes(name)}
              onChange={(on) => onChange({ markup: toggled(markup, name, on) })}
            >
              {label}
            </Tick>
          ))}
        </div>
        {kind === "teach" && (
          <fieldset class="row ticks">
            <legend>Panels that students see</legend>
            {panels.map(({ id, title }) => (
              <Tick
                key={id}
                checked={shown.includes(id)}
                onChange={(on) => onChange({ panels: toggled(shown, id, on) })}
              >
                {title}
              </Tick>
            ))}
          </fieldset>
        )}
      </div>
      <div class={stale ? "stack review stale" : "stack review"} role="status" aria-busy={stale}>
        {review?.flaws?.map(({ message }) => (
          <p key={message} class="fault">
            <Prose>{message}</Prose>
          </p>
        ))}
        {review && !review.flaws?.length && <strong class="solved">✓ Ready to set</strong>}
        {review?.facts?.map((fact) => (
          <p key={fact}>
            <Prose>{fact}</Prose>
          </p>
        ))}
      </div>
    </div>
  );
}
