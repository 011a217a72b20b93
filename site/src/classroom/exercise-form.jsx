import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { share } from "../dialogs/share.jsx";
import { panels } from "../panels/index.js";
import { ask } from "../state/learner.js";
import { placed } from "../state/notices.js";
import { opened, session } from "../state/session.js";
import { showDialog } from "../ui/dialog.jsx";
import { Tick } from "../ui/menu.jsx";

// It outlives the dialog, so that closing that loses no typing.
const draft = signal({ title: "", task: "", target: "", examples: "", panels: ["examples", "question", "grammar"] });
let draftOf = 0;

/** @param {Partial<typeof draft.value>} patch */
function edit(patch) {
  draft.value = { ...draft.value, ...patch };
}

/** @param {"title" | "task" | "target" | "examples"} name */
const bound = (name) => ({
  value: draft.value[name],
  dir: /** @type {const} */ ("auto"),
  onInput: (/** @type {{currentTarget: {value: string}}} */ event) => edit({ [name]: event.currentTarget.value }),
});

function ExerciseForm() {
  const [error, setError] = useState("");
  const { title, task, target, examples, panels: shown } = draft.value;
  const { format, words, method } = session.value;
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    try {
      if (!(await ask("readTarget", target))) throw new Error("it has no rules");
      await share(
        { format, words, method, examples, target, exercise: { title, task, panels: shown }, steps: [] },
        "The exercise's link",
      );
    } catch (fault) {
      setError(`The target grammar cannot be read: ${placed(/** @type {Error} */ (fault))}.`);
    }
  }
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        Title <input required {...bound("title")} />
      </label>
      <label class="field">
        Task <textarea rows={2} placeholder="Describe the language, and what to do." {...bound("task")} />
      </label>
      <label class="field">
        Grammar to learn <textarea class="target-editor" required spellcheck={false} {...bound("target")} />
      </label>
      <p class="note">The page does not show this grammar, but it is inside the link: it is not secret.</p>
      <label class="field">
        Starting examples (optional) <textarea rows={2} spellcheck={false} {...bound("examples")} />
      </label>
      <fieldset class="row shown-panels">
        <legend>Panels that students see</legend>
        {panels.map(({ id, title }) => (
          <Tick
            key={id}
            checked={shown.includes(id)}
            onChange={(on) => edit({ panels: on ? [...shown, id] : shown.filter((other) => other !== id) })}
          >
            {title}
          </Tick>
        ))}
      </fieldset>
      <p class="note">
        Students start with this page's settings: the {method} method, and {words} words.
      </p>
      {error && (
        <p class="fault" role="alert">
          {error}
        </p>
      )}
      <button type="submit" class="primary">
        Make the link
      </button>
    </form>
  );
}

export function showExerciseForm() {
  const { exercise, target } = session.value;
  if (draftOf !== opened.value || !draft.value.target) edit({ ...exercise, target: target ?? "" });
  draftOf = opened.value;
  showDialog("Set an exercise", <ExerciseForm />);
}
