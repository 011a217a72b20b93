import { effect, signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask, revision, status } from "./learner.js";

/** @import { Query, Reply, Route } from "../types.js" */

/**
 * A view from Go, asked for again whenever the run or the query changes.
 * The last reply stays until the next one comes.
 * @template {Route} Kind
 * @param {Kind} kind a route of learner/view
 * @param {Query<Kind> | null} query null asks for nothing
 * @param {number} [wait] milliseconds of quiet first, for a view that would delay the next click
 * @param {number} [again] asks again whenever it changes, for a view that Go completes in parts
 * @returns {{view?: Reply<Kind>, error?: string, stale: boolean}}
 */
export function useView(kind, query, wait = 0, again = 0) {
  const ready = status.value?.ready ?? false;
  const asked = query === null || !ready ? 0 : revision.value;
  const key = asked ? JSON.stringify([kind, query, asked, again]) : "";
  const [reply, setReply] = useState(/** @type {{view?: Reply<Kind>, error?: string, key: string}} */ ({ key: "" }));
  useEffect(() => {
    if (!key || query === null) return;
    let dropped = false;
    const timer = setTimeout(() => {
      // This effect is cleaned up only after the next question is painted, which is too late.
      ask(kind, query, { dropped: () => dropped || revision.peek() !== asked }).then(
        (view) => setReply({ view, key }),
        (error) => setReply({ error: error.message, key }),
      );
    }, wait);
    return () => {
      dropped = true;
      clearTimeout(timer);
    };
  }, [key]);
  return ready ? { view: reply.view, error: reply.error, stale: reply.key !== key } : { stale: true };
}

/** Whether the user has paused, so that work for panels off screen delays no click. */
const resting = signal(false);
effect(() => {
  resting.value = false;
  if (!revision.value) return;
  const timer = setTimeout(() => {
    resting.value = true;
  }, 700);
  return () => clearTimeout(timer);
});

/**
 * Whether an element's costly view is wanted, and whether the element is on screen. Off screen it
 * is still wanted in a pause: for printing, screen readers and the browser's search.
 * @template {Element} E
 * @returns {[import("preact").RefObject<E | null>, boolean, boolean]}
 */
export function useOnScreen() {
  const ref = useRef(/** @type {E | null} */ (null));
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setSeen(entries[entries.length - 1].isIntersecting));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, seen || resting.value, seen];
}
