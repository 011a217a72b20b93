import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ask, revision } from "../../state/learner.js";
import { report } from "../../state/notices.js";
import { keys } from "../../state/preferences.js";
import { pinned } from "../../state/selection.js";
import { answer, session } from "../../state/session.js";
import { capital } from "../../ui/format.js";
import { Sentence } from "../../ui/symbols.jsx";
import { clamp } from "./camera.js";
import { history, matrixLook, summary } from "./state.js";

/** @import { Answer, Step } from "../../types.js" */
/** @typedef {{row: number, column: number, box: DOMRect, cell: import("../../types.js").MatrixCell}} Asking */

/** The cell whose popover is open. */
export const asking = signal(/** @type {Asking | null} */ (null));

export function closeCell() {
  asking.value = null;
}
revision.subscribe(closeCell);
matrixLook.subscribe(closeCell);

/** @type {Step[] | undefined} */
let stepsFromHere;

/** Whether the last answer was given in a cell, where the user's eyes then still are. */
export const answeredHere = () => session.peek().steps === stepsFromHere;

/**
 * Offers to answer a cell, and has the Why card explain it.
 * @param {number} row
 * @param {number} column
 * @param {DOMRect} box where the cell is in the viewport
 */
export function openCell(row, column, box) {
  ask("matrixCell", { look: matrixLook.peek(), row, column }).then((cell) => {
    const { words, from, to } = cell.evidence;
    asking.value = { row, column, box, cell };
    pinned.value = { sentence: words.join(" "), from, to };
  }, report("The cell could not be shown"));
}

/**
 * Below the cell, or else above it.
 * @param {HTMLElement} card
 * @param {DOMRect} box
 */
function place(card, box) {
  const { clientWidth, clientHeight } = document.documentElement;
  const [width, height, gap] = [card.offsetWidth, card.offsetHeight, 4];
  const top = box.bottom + gap + height <= clientHeight ? box.bottom + gap : box.top - gap - height;
  card.style.left = `${clamp(box.left + (box.width - width) / 2, gap, clientWidth - width - gap)}px`;
  card.style.top = `${Math.max(top, gap)}px`;
}

/** @type {Record<string, Answer>} */
const answerKeys = { y: "yes", n: "no", s: "skip" };

/** @param {{of: Asking}} props */
function Card({ of: { box, cell } }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { evidence, row, column, state } = cell;
  const given = evidence.source === "example";

  useLayoutEffect(() => {
    const [card, opener] = [
      /** @type {HTMLElement} */ (ref.current),
      /** @type {HTMLElement} */ (document.activeElement),
    ];
    card.showPopover();
    place(card, box);
    card.focus({ preventScroll: true });
    const listening = new AbortController();
    /** @param {Event} event */
    const leave = ({ target }) => (target instanceof Node && card.contains(target)) || closeCell();
    for (const type of ["pointerdown", "focusin", "wheel", "resize"]) {
      addEventListener(type, leave, { signal: listening.signal, capture: true, passive: true });
    }
    return () => {
      listening.abort();
      if (card.contains(document.activeElement) || document.activeElement === document.body) {
        opener.focus({ preventScroll: true });
      }
    };
  }, []);

  /** @param {Answer} verdict */
  function give(verdict) {
    if (!given && evidence.answer !== verdict) answer(evidence.words, verdict);
    stepsFromHere = session.peek().steps;
    closeCell();
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "escape") closeCell();
    else if (keys.value === "on" && Object.hasOwn(answerKeys, key)) give(answerKeys[key]);
    else return;
    event.preventDefault();
  }

  const known = capital(summary.value?.states[state].name ?? "");
  return (
    <div
      ref={ref}
      class="matrix-popover"
      popover="manual"
      role="dialog"
      aria-label="Cell"
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <p class="spelled">
        <Sentence of={evidence} />
      </p>
      {[row, column].map(
        (label, i) =>
          (label.was || label.dropped) && (
            <p key={i} class="note">
              {history(label)}.
            </p>
          ),
      )}
      {given ? (
        <p class="note">
          This is {evidence.answer === "no" ? "a starred" : "an"} example. To change it, edit the examples.
        </p>
      ) : (
        <div class="row">
          <span class="note">{known}</span>
          <button type="button" aria-pressed={evidence.answer === "yes"} onClick={() => give("yes")}>
            Yes
          </button>
          <button type="button" aria-pressed={evidence.answer === "no"} onClick={() => give("no")}>
            No
          </button>
        </div>
      )}
    </div>
  );
}

export const Popover = () => asking.value && <Card key={asking.value} of={asking.value} />;
