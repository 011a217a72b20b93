import { useEffect, useState } from "preact/hooks";

/**
 * The attributes of a field for text in the user's language, which reports it after a pause in typing.
 * @param {string} value
 * @param {(text: string) => void} onChange
 * @param {number} pause in milliseconds
 */
export function useDraft(value, onChange, pause) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  function commit() {
    setDraft(null);
    if (draft !== null && draft !== value) onChange(draft);
  }
  useEffect(() => {
    if (draft === null) return;
    const timer = setTimeout(commit, pause);
    return () => clearTimeout(timer);
  }, [draft]);
  return /** @type {const} */ ({
    value: draft ?? value,
    dir: "auto",
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
    onInput: (/** @type {{currentTarget: {value: string}}} */ event) => setDraft(event.currentTarget.value),
    onBlur: commit,
  });
}
