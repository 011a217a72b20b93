import { useRef } from "preact/hooks";
import { status } from "../state/learner.js";
import { report } from "../state/notices.js";
import { useDraft } from "./draft.js";
import { readFile } from "./files.js";
import { capital } from "./format.js";

const typingPause = 250;

/**
 * @param {File} file
 * @param {(text: string) => void} use
 */
export const readText = (file, use) =>
  readFile("readText", file).then(
    (text) => use(text.replace(/\r\n?/g, "\n")),
    report(`${file.name} could not be opened`),
  );

/**
 * A text of the session, typed, pasted or dropped, with its fault below it.
 * @param {{field: string, label: string, value: string, placeholder: string, onChange(text: string): void}} props
 */
export function Editor({ field, label, value, placeholder, onChange }) {
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const typed = useDraft(value, onChange, typingPause);
  const fault = status.value?.faults?.find((f) => f.field === field);

  /** @param {DragEvent} event */
  function drop(event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    readText(file, onChange);
  }

  function goToFault() {
    const lines = value.split("\n").slice(0, fault?.line);
    const last = [...(lines.pop() ?? "")].slice(0, (fault?.column ?? 1) - 1).join("");
    const offset = [...lines, last].join("\n").length;
    area.current?.setSelectionRange(offset, offset + 1);
    area.current?.focus();
  }

  // An empty box is a start, not a mistake.
  const shown = value.trim() ? fault : undefined;
  return (
    <>
      <textarea
        ref={area}
        class={`${field}-editor`}
        aria-label={label}
        aria-invalid={Boolean(shown)}
        aria-describedby={shown && `${field}-fault`}
        {...typed}
        placeholder={placeholder}
        wrap="off"
        onDrop={drop}
      />
      {shown && (
        <p id={`${field}-fault`} class="fault" role="alert">
          {shown.line > 0 && (
            <button type="button" class="quiet" onClick={goToFault}>
              Line {shown.line}, column {shown.column}:
            </button>
          )}{" "}
          {capital(shown.message)}.
        </p>
      )}
    </>
  );
}
