import { answerQuestion } from "./panels/question/question.jsx";
import { keys } from "./state/preferences.js";
import { clearSelection, pinned } from "./state/selection.js";
import { look, redo, undo } from "./state/session.js";
import { full } from "./ui/panel.jsx";

/** @type {Record<string, import("./types.js").Answer>} */
const answers = { y: "yes", n: "no", s: "skip" };

const typing = "textarea, input:not([type=checkbox], [type=radio], [type=range]), dialog";

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
  const key = event.key?.toLowerCase();
  if (key === "tab" && full.value) return keepFocus(event);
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
  if (keys.value !== "on" || !Object.hasOwn(answers, key) || event.repeat) return;
  event.preventDefault(); // a focused list would jump to an option
  answerQuestion(answers[key]);
}

/**
 * In full screen, Tab goes round the controls that can be seen.
 * @param {KeyboardEvent} event
 */
function keepFocus(event) {
  const stops = [...document.querySelectorAll("main *")].filter(
    (stop) =>
      /** @type {HTMLElement} */ (stop).tabIndex >= 0 &&
      !stop.matches(":disabled") &&
      stop.checkVisibility({ visibilityProperty: true }),
  );
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops.at(-1)) return;
  event.preventDefault();
  /** @type {HTMLElement} */ (stops[0]).focus();
}
