// Wherever the user is, the page shows that a question is waiting.
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { halted, status } from "../state/learner.js";
import { look } from "../state/session.js";
import { Sentence } from "./symbols.jsx";
import "./waiting.css";

const outOfSight = signal(false);

/** The ref for the element that shows the question. */
export function useQuestionPlace() {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      outOfSight.value = !entries[entries.length - 1].isIntersecting;
    });
    if (ref.current) observer.observe(ref.current);
    return () => {
      observer.disconnect();
      outOfSight.value = false;
    };
  }, []);
  return ref;
}

function goToQuestion() {
  look({ full: "" });
  requestAnimationFrame(() => {
    document.getElementById("question")?.scrollIntoView();
    /** @type {HTMLElement | null} */ (document.querySelector(".answering button"))?.focus();
  });
}

export function WaitingButton() {
  const question = status.value?.question;
  if (!question || halted.value) return null;
  return (
    <button type="button" class="waiting" title="Go to the question" onClick={goToQuestion}>
      Waiting: <Sentence of={question} />
    </button>
  );
}

export const Waiting = () => (outOfSight.value ? <WaitingButton /> : null);
