import { useState } from "preact/hooks";
import { addSteps } from "../../state/session.js";
import { useView } from "../../state/views.js";
import { closeDialog, showDialog } from "../../ui/dialog.jsx";
import { count } from "../../ui/format.js";
import { Tick } from "../../ui/menu.jsx";
import { Sentence } from "../../ui/symbols.jsx";
import { playing } from "./player.jsx";

/** The waiting question's column as a list to tick. */
function Several() {
  const { view: open } = useView("column", { limit: 15 });
  const [good, setGood] = useState(/** @type {Record<number, boolean>} */ ({}));
  if (!open) return null;
  function submit() {
    addSteps((open ?? []).map(({ words }, i) => ({ sentence: words.join(" "), answer: good[i] ? "yes" : "no" })));
    closeDialog();
  }
  return (
    <>
      <p>Tick the good sentences. The others are answered no.</p>
      <ul class="plain several">
        {open.map((question, i) => (
          <li key={question}>
            <Tick checked={Boolean(good[i])} onChange={(ticked) => setGood({ ...good, [i]: ticked })}>
              <Sentence of={question} />
            </Tick>
          </li>
        ))}
      </ul>
      <button type="button" class="primary" onClick={submit}>
        Answer {count(open.length, "question")}
      </button>
    </>
  );
}

export function showSeveral() {
  playing.value = false;
  showDialog("Answer several", <Several />);
}
