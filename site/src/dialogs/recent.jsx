import { useState } from "preact/hooks";
import { reopen } from "../state/address.js";
import { forget, recent } from "../state/autosave.js";
import { closeDialog, showDialog } from "../ui/dialog.jsx";
import { count } from "../ui/format.js";
import { Words } from "../ui/symbols.jsx";

/** @param {{entry: import("../state/autosave.js").Autosave, onForget(): void}} props */
function Entry({ entry, onForget }) {
  const [sure, setSure] = useState(false);
  const { exercise, examples, method, steps = [] } = entry.session;
  const title = exercise?.title || examples.trim().split("\n", 2).join(" · ").slice(0, 80) || "(no examples)";
  const when = new Date(entry.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  function choose() {
    closeDialog();
    reopen(entry);
  }
  return (
    <li>
      <button type="button" onClick={choose}>
        <Words>{title}</Words>
        <span class="note">
          {method} · {count(steps.filter((step) => step.answer).length, "answer")} by hand · {when}
        </span>
      </button>
      <button type="button" class="quiet" onClick={() => (sure ? onForget() : setSure(true))}>
        {sure ? "Delete for good" : "Delete"}
      </button>
    </li>
  );
}

function Recent() {
  const [entries, setEntries] = useState(recent);
  /** @param {string} id */
  function remove(id) {
    forget(id);
    setEntries(recent());
  }
  return (
    <>
      <p class="note">
        {entries.length ? "Saved in this browser as you work." : "Nothing is saved in this browser yet."}
      </p>
      <ul class="plain entries">
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} onForget={() => remove(entry.id)} />
        ))}
      </ul>
    </>
  );
}

export const showRecent = () => showDialog("Recent sessions", <Recent />);
