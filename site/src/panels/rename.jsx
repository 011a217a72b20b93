import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../state/learner.js";
import { change, patched, session } from "../state/session.js";
import { capital } from "../ui/format.js";

/** @import { Type } from "../types.js" */

const labels = { words: ["N", "V", "Det", "Adj", "P"], phrases: ["NP", "VP", "PP"] };

/** @param {{type: Type, onDone(): void}} props */
export function Rename({ type, onDone }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [error, setError] = useState("");
  useEffect(() => input.current?.select(), []);
  /** @param {string} text blank for the default name */
  function rename(text) {
    change({ names: patched(session.value.names, { [type.key]: text }) });
    onDone();
  }
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const text = input.current?.value.trim() ?? "";
    try {
      if (text === type.symbol.text) return onDone();
      if (text) await ask("checkName", { text, type: type.symbol.type });
      rename(text);
    } catch (fault) {
      setError(/** @type {Error} */ (fault).message);
    }
  }
  const hasPhrases = type.rules.some((rule) => rule.right.length > 1) || type.members.some((m) => m.includes(" "));
  const offered = hasPhrases ? [...labels.phrases, ...labels.words] : [...labels.words, ...labels.phrases];
  return (
    <form class="row rename" onSubmit={submit} onKeyDown={(event) => event.key === "Escape" && onDone()}>
      <input
        ref={input}
        aria-label={`New name for ${type.symbol.text}`}
        defaultValue={type.symbol.text}
        maxLength={40}
      />
      <button type="submit">Rename</button>
      <span class="row">
        {/* Several types may take one label, as singular and plural nouns do. They are then numbered. */}
        {offered.map((label) => (
          <button key={label} type="button" aria-label={`Name it ${label}`} onClick={() => rename(label)}>
            {label}
          </button>
        ))}
      </span>
      {error && (
        <p class="fault" role="alert">
          {capital(error)}.
        </p>
      )}
    </form>
  );
}
