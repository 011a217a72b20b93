import { showEditor, showLessons, showMarking } from "./classroom/index.jsx";
import { showRecent } from "./dialogs/recent.jsx";
import { openFile, saveFile, share } from "./dialogs/share.jsx";
import { gallery } from "./gallery.js";
import { Timeline } from "./panels/question/player.jsx";
import { fullAddressOf, visit } from "./state/address.js";
import { link } from "./state/learner.js";
import { embedded, keys, size, theme } from "./state/preferences.js";
import { blank, canRedo, canUndo, redo, session, undo } from "./state/session.js";
import { Choice, Menu, Tick } from "./ui/menu.jsx";

function Gallery() {
  const { examples, target, exercise, view } = session.value;
  const shown = gallery.find((entry) => entry.session.examples === examples && entry.session.target === target);
  const options = {
    ...(!shown && { "": exercise ? "An exercise" : view?.lesson ? "A lesson" : "Your own language" }),
    ...Object.fromEntries(gallery.map(({ id, title }) => [id, title])),
    new: "Start a new language…",
  };
  /** @param {string} id */
  function choose(id) {
    visit(gallery.find((entry) => entry.id === id)?.session ?? blank);
    if (id === "new") /** @type {HTMLElement | null} */ (document.querySelector(".examples-editor"))?.focus();
  }
  return <Choice label="Language" value={shown?.id ?? ""} options={options} onChange={choose} />;
}

/** @param {import("@preact/signals").Signal<string>} preference */
const sets = (preference) => (/** @type {string} */ value) => {
  preference.value = value;
};

const More = () => (
  <Menu label="More">
    <button type="button" onClick={showRecent}>
      Recent sessions…
    </button>
    <button type="button" onClick={openFile}>
      Open a session file…
    </button>
    <button type="button" onClick={() => saveFile(session.value)}>
      Save a session file
    </button>
    <hr />
    <button type="button" onClick={showEditor}>
      Set an exercise…
    </button>
    <button type="button" onClick={showMarking}>
      Mark hand-ins…
    </button>
    <button type="button" onClick={() => setTimeout(print)}>
      Print a handout…
    </button>
    <hr />
    <Tick checked={size.value === "large"} onChange={(on) => sets(size)(on ? "large" : "usual")}>
      Large type, for a projector
    </Tick>
    <Tick checked={keys.value === "on"} onChange={(on) => sets(keys)(on ? "on" : "off")}>
      Answer with the keys Y, N and S
    </Tick>
    <Choice
      label="Colours"
      value={theme.value}
      options={{ system: "as the system", light: "light", dark: "dark" }}
      onChange={sets(theme)}
    />
  </Menu>
);

export function Header() {
  return (
    <header class="row">
      <h1>
        EMILE <span>playground</span>
      </h1>
      {!embedded && (
        <div class="row start">
          <Gallery />
          <button type="button" onClick={showLessons}>
            Lessons
          </button>
        </div>
      )}
      <div class="row actions">
        <Timeline />
        <button type="button" data-repeats aria-disabled={!canUndo.value} onClick={undo}>
          Undo
        </button>
        <button type="button" data-repeats aria-disabled={!canRedo.value} onClick={redo}>
          Redo
        </button>
        {embedded ? (
          <a href={fullAddressOf(link.value?.fragment ?? "")} target="_blank" rel="noopener">
            Open in full
          </a>
        ) : (
          <>
            <button type="button" class="primary" onClick={() => share()}>
              Share
            </button>
            <More />
          </>
        )}
      </div>
    </header>
  );
}
