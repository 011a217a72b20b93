import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * The attributes of a field for text in the user's language, which reports it after a pause in typing.
 * @param {string} value
 * @param {(text: string) => void} onChange
 * @param {number} pause in milliseconds
 */
export function useDraft(value, onChange, pause) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const pasted = useRef(false); // no more typing is on its way
  function commit() {
    setDraft(null);
    if (draft !== null && draft !== value) onChange(draft);
  }
  useLayoutEffect(() => {
    if (draft === null) return;
    const timer = setTimeout(commit, pasted.current ? 0 : pause);
    // The page may be reloaded or closed before the pause ends. Phones tell only that it is hidden.
    const leaving = new AbortController();
    addEventListener("pagehide", commit, { signal: leaving.signal });
    document.addEventListener("visibilitychange", commit, { signal: leaving.signal });
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [draft]);
  return /** @type {const} */ ({
    value: draft ?? value,
    dir: "auto",
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
    /** @param {Event & {currentTarget: {value: string}}} event */
    onInput(event) {
      setDraft(event.currentTarget.value);
      pasted.current = event instanceof InputEvent && event.inputType === "insertFromPaste";
    },
    onBlur: commit,
  });
}
