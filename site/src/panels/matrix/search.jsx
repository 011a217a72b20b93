import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useView } from "../../state/views.js";
import { Words } from "../../ui/symbols.jsx";
import { matrixLook, sought } from "./state.js";

/** @param {{of: import("../../types.js").MatrixHit}} props */
function Hit({ of: { context, expression, row, column } }) {
  if (row < 0 || column < 0)
    return [<Words key="text">{context || expression}</Words>, row < 0 ? " (column)" : " (row)"];
  return (
    <>
      <Words>{expression}</Words> in <Words>{context}</Words>
    </>
  );
}

/** Finds a row, a column or a cell of the whole matrix. */
export function Search() {
  const [text, setText] = useState("");
  const [open, setOpen] = useState(false);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { view: hits, stale } = useView("matrixSearch", open && text.trim() ? { look: matrixLook.value, text } : null);
  /** @param {import("../../types.js").MatrixHit} hit */
  function go(hit) {
    sought.value = hit;
    setOpen(false);
    input.current?.focus();
  }
  // Enter may come before the hits do.
  const [entered, setEntered] = useState(false);
  useLayoutEffect(() => {
    if (!entered || stale) return;
    setEntered(false);
    if (hits?.[0]) go(hits[0]);
  });
  return (
    <div class="matrix-search">
      <input
        ref={input}
        type="search"
        dir="auto"
        aria-label="Search the matrix"
        placeholder="Find a sentence, an expression, or a context with _"
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setOpen(true);
        }}
        onKeyDown={({ key }) => {
          if (key !== "Enter" || !text.trim()) return;
          setOpen(true);
          setEntered(true);
        }}
      />
      {open && text.trim() && hits && (
        <ul class="plain" aria-label="Found">
          {hits.length === 0 && <li class="note">The matrix has no such row, column or cell.</li>}
          {hits.map((hit) => (
            <li key={`${hit.row} ${hit.column}`}>
              <button type="button" class="symbols" onClick={() => go(hit)}>
                <Hit of={hit} />
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
