import { answerQuestion } from "./panels/question.jsx";
import { keys } from "./state/preferences.js";
import { clearSelection, pinned } from "./state/selection.js";
import { look, redo, undo } from "./state/session.js";
import { full } from "./ui/panel.jsx";

/** @type {Record<string, import("./types.js").Answer>} */
const answers = { y: "yes", n: "no", s: "skip" };

const typing = "textarea, select, input:not([type=checkbox], [type=radio], [type=range]), dialog";

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
  const key = event.key?.toLowerCase();
  if (key === "escape") {
    if (!pinned.value && full.value) look({ full: "" });
    return clearSelection();
  }
  if (event.altKey || /** @type {Element} */ (event.target).closest?.(typing)) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    return key === "z" && !event.shiftKey ? undo() : redo();
  }
  // A held key would answer questions that nobody has read.
  if (keys.value === "on" && Object.hasOwn(answers, key) && !event.repeat) answerQuestion(answers[key]);
}
