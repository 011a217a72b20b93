import { share } from "../../dialogs/share.jsx";
import { report } from "../../state/notices.js";
import { showDialog } from "../../ui/dialog.jsx";
import { kinds } from "./kinds.js";
import { parked, sessionOf, sheet, sign } from "./sheet.js";
import { refresh, verdicts } from "./verdicts.jsx";

/** @param {Event} event */
function submit(event) {
  event.preventDefault();
  parked().then((all) => share(sessionOf(all, all.open), "Hand in this link"), report("The hand-in could not be made"));
}

/** @param {import("../../types.js").CourseVerdict} [verdict] */
const standing = (verdict) => (!verdict ? "no answer yet" : verdict.right ? "✓ solved" : "✗ not yet solved");

function HandIn() {
  const { name = "", note = "", problems = [] } = sheet.value ?? {};
  return (
    <form class="stack" onSubmit={submit}>
      <ol class="standing">
        {problems.map((p, i) => (
          <li key={i}>
            <bdi>{p.title || kinds[p.kind]}</bdi>: {standing(verdicts.value[i])}
          </li>
        ))}
      </ol>
      <label class="field">
        Your name
        <input
          required
          pattern=".*\S.*"
          autocomplete="name"
          dir="auto"
          value={name}
          onInput={(event) => sign({ name: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        A note for your teacher (optional)
        <textarea rows={3} dir="auto" value={note} onInput={(event) => sign({ note: event.currentTarget.value })} />
      </label>
      <p class="note">You get a link that holds all of this. Nothing is sent: give the link to your teacher.</p>
      <button type="submit" class="primary">
        Make the link
      </button>
    </form>
  );
}

export async function showHandIn() {
  await refresh();
  showDialog("Hand in", <HandIn />);
}
