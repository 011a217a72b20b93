// Dragging a word or a type onto another, in a tree or in the grammar, proposes that they are alike.
import { ask, status } from "../../state/learner.js";
import { report } from "../../state/notices.js";
import { addSteps } from "../../state/session.js";

/** Pixels that the pointer moves before a press becomes a drag. */
const slack = 8;

/** @type {(expression: string, like: string) => void} */
export function propose(expression, like) {
  if (expression && like && expression !== like) addSteps([{ expression, like }]);
}

/** @param {EventTarget | null} target */
function thingAt(target) {
  const thing =
    target instanceof Element && target.closest(":is(#trees, #grammar) :is([data-expression], [data-type])");
  return /** @type {HTMLElement | null} */ (thing || null);
}

/** @param {HTMLElement} thing */
const wordsOf = async ({ dataset }) => dataset.expression || ask("specimen", Number(dataset.type));

/** @param {PointerEvent} press */
function begin(press) {
  const source = thingAt(press.target);
  // A finger scrolls instead. Selecting the word offers the same.
  if (!source || press.button || press.pointerType === "touch" || !status.value?.can.propose) return;
  const ghost = Object.assign(document.createElement("div"), { className: "dragged words" });
  const listening = new AbortController();
  /** @type {HTMLElement | null} */
  let over = null;
  /** @param {HTMLElement | null} thing */
  function hover(thing) {
    over?.classList.remove("drop-target");
    over = thing === source ? null : thing;
    over?.classList.add("drop-target");
  }
  function end() {
    hover(null);
    ghost.remove();
    listening.abort();
  }
  /** @param {PointerEvent} event */
  function move({ clientX, clientY, target }) {
    if (!ghost.isConnected && Math.hypot(clientX - press.clientX, clientY - press.clientY) < slack) return;
    if (!ghost.isConnected) document.body.append(ghost);
    hover(thingAt(target));
    ghost.textContent = `${source?.dataset.expression || source?.textContent} is like…`;
    ghost.style.translate = `${clientX + 12}px ${clientY + 12}px`;
  }
  function drop() {
    if (source && over) {
      Promise.all([source, over].map(wordsOf)).then(([a, b]) => propose(a, b), report("Nothing was proposed"));
    }
    end();
  }
  addEventListener("pointermove", move, listening);
  addEventListener("pointerup", drop, listening);
  addEventListener("pointercancel", end, listening);
  addEventListener("selectstart", (event) => event.preventDefault(), listening);
  addEventListener("keydown", (event) => event.key === "Escape" && end(), listening);
}

addEventListener("pointerdown", begin);
