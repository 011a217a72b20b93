import { useRef } from "preact/hooks";
import { showDialog } from "../../ui/dialog.jsx";
import { readText } from "../../ui/editor.jsx";
import { chooseFile } from "../../ui/files.js";
import { Choice } from "../../ui/menu.jsx";
import { Marks } from "./marks.jsx";
import { chooseLatestSheet, chosen, files, key, pasted, pastedKey } from "./pile.js";
import { knownSheets } from "./sheets.js";
import "./desk.css";

/**
 * The attributes of a box for pasted text, on which files can be dropped too.
 * @param {import("@preact/signals").Signal<string>} text
 */
const bound = (text) => ({
  rows: 3,
  wrap: /** @type {const} */ ("off"),
  spellcheck: false,
  value: text.value,
  onInput: (/** @type {{currentTarget: {value: string}}} */ event) => {
    text.value = event.currentTarget.value;
  },
});

/** @param {(dropped: File[]) => void} use */
const dropping = (use) => ({
  onDragOver: (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  onDrop(/** @type {DragEvent} */ event) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    use([...event.dataTransfer.files]);
  },
});

/** @param {File} file */
const readKey = (file) =>
  readText(file, (text) => {
    pastedKey.value = text;
    chosen.value = undefined;
  });

/** @param {File[]} more */
function addFiles(more) {
  /** @type {(a: File, b: File) => boolean} */
  const same = (a, b) => a.name === b.name && a.size === b.size && a.lastModified === b.lastModified;
  files.value = [...files.value, ...more.filter((file) => !files.value.some((other) => same(file, other)))];
}

function Key() {
  const known = knownSheets();
  const options = Object.fromEntries([
    ...known.map(({ label }, i) => [`${i}`, label]),
    ["-1", "a sheet or grammar that I paste"],
  ]);
  return (
    <div class="stack" {...dropping(([file]) => readKey(file))}>
      <div class="row">
        <Choice
          label="Mark by"
          value={String(known.findIndex(({ sheet }) => JSON.stringify(sheet) === JSON.stringify(chosen.value)))}
          options={options}
          onChange={(i) => {
            chosen.value = known[Number(i)]?.sheet;
          }}
        />
        {!chosen.value && (
          <button type="button" class="quiet" onClick={() => chooseFile(readKey)}>
            Open…
          </button>
        )}
      </div>
      {!chosen.value && (
        <textarea
          aria-label="Your sheet or grammar"
          placeholder="The link that you gave the class, or your grammar"
          {...bound(pastedKey)}
        />
      )}
      <p class="note">Work is judged by your own copy, never by the grammars in a student's link.</p>
    </div>
  );
}

function HandIns() {
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const names = files.value.map(({ name }) => name);
  const clear = () => {
    files.value = [];
  };
  return (
    <div class="stack">
      <div class="row">
        <h3>Hand-ins</h3>
        <button type="button" class="quiet" onClick={() => chooser.current?.click()}>
          Add files…
        </button>
        <input
          ref={chooser}
          hidden
          type="file"
          multiple
          aria-label="Files of hand-ins"
          onChange={({ currentTarget }) => {
            addFiles([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
      </div>
      <textarea
        aria-label="Links of hand-ins"
        placeholder="Paste links, one a line. Or drop session files, or your course system's CSV export."
        {...bound(pasted)}
      />
      {names.length > 0 && (
        <p class="note">
          With {names.length > 3 ? `${names.length} files` : names.join(", ")}.{" "}
          <button type="button" class="quiet" onClick={clear}>
            Remove the files
          </button>
        </p>
      )}
    </div>
  );
}

function Marking() {
  const any = Boolean(pasted.value.trim() || files.value.length);
  return (
    <div class="desk stack" {...dropping(addFiles)}>
      <div class="marking-form">
        <Key />
        <HandIns />
      </div>
      {any && (key.value.trim() ? <Marks /> : <p role="status">Choose or paste what to mark these by.</p>)}
    </div>
  );
}

export function showMarking() {
  chooseLatestSheet();
  showDialog("Mark hand-ins", <Marking />);
}
