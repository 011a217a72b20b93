import { useState } from "preact/hooks";
import { reopen } from "../state/address.js";
import { forget, recent, restore } from "../state/autosave.js";
import { report } from "../state/notices.js";
import { closeDialog, showDialog } from "../ui/dialog.jsx";
import { count } from "../ui/format.js";
import { Words } from "../ui/symbols.jsx";

/** @param {{entry: import("../state/autosave.js").Autosave}} props */
function Entry({ entry }) {
  const [deleted, setDeleted] = useState(false);
  const { exercise, examples, method, steps = [] } = entry.session;
  const title = exercise?.title || examples.trim().split("\n", 2).join(" · ").slice(0, 80) || "(no examples)";
  const when = new Date(entry.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  function choose() {
    closeDialog();
    reopen(entry);
  }
  function toggle() {
    try {
      if (deleted) restore(entry);
      else forget(entry.id);
      setDeleted(!deleted);
    } catch (error) {
      report("The session could not be restored")(/** @type {Error} */ (error));
    }
  }
  return (
    <li>
      <button type="button" disabled={deleted} onClick={choose}>
        <Words>{title}</Words>
        <span class="note">
          {deleted && "Deleted · "}
          {method} · {count(steps.filter((step) => step.answer).length, "answer")} by hand · {when}
        </span>
      </button>
      <button type="button" class="quiet" onClick={toggle}>
        {deleted ? "Undo delete" : "Delete"}
      </button>
    </li>
  );
}

function Recent() {
  const [entries] = useState(recent);
  return (
    <>
      <p class="note">
        {entries.length
          ? "Saved in this browser as you work. A browser may clear them, Safari after a week without a visit, so keep a link or a file of what matters."
          : "Nothing is saved in this browser yet."}
      </p>
      <ul class="plain entries">
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ul>
    </>
  );
}

export const showRecent = () => showDialog("Recent sessions", <Recent />);
