import { gallery } from "../gallery.js";
import { notify } from "../state/notices.js";
import { blank, change, session } from "../state/session.js";
import { useView } from "../state/views.js";
import { Editor, readText } from "../ui/editor.jsx";
import { chooseFile } from "../ui/files.js";
import { count, number } from "../ui/format.js";
import { Choice } from "../ui/menu.jsx";
import { Panel } from "../ui/panel.jsx";
import { MethodChoice } from "./method.jsx";
import { Target } from "./target.jsx";
import "./examples.css";

/** @import { Examples as ExamplesView } from "../types.js" */

const modes = { natural: "natural language", formal: "formal symbols", characters: "single characters" };

/** @type {Record<string, string>} */
const modeHints = {
  natural: "Capitals and full stops are ignored. Start a line with * if it is wrong.",
  formal: "Words are what stands between spaces, exactly as typed.",
  characters: "Each character is a word.",
};

/**
 * Typing over all of a gallery language's examples starts a language of one's own.
 * @param {string} examples
 */
function editExamples(examples) {
  const now = session.value;
  const origin = gallery.find((language) => language.session.target === now.target)?.session;
  /** @param {string} text */
  const sharesLine = (text) => text.split("\n").some((line) => origin?.examples.split("\n").includes(line.trim()));
  if (!origin || now.exercise || !sharesLine(now.examples) || sharesLine(examples)) {
    return change({ examples }, "examples");
  }
  const method = now.method === origin.method ? blank.method : now.method;
  const words = now.words === origin.words ? blank.words : now.words;
  change({ examples, method, words, target: "", steps: now.steps.filter((step) => !step.target) }, "examples");
  notify("own", { text: `This is your own language now: the ${method} method asks, and no target grammar answers.` });
}

/** @param {{view: ExamplesView}} props */
const AsRead = ({ view }) => (
  <details>
    <summary>
      Read as {count(view.count, "example")}, {count(view.words, "word")}
    </summary>
    <p class="note">{modeHints[session.value.words]}</p>
    <ul class="plain as-read">
      {view.read.map(({ words, line, starred }) => (
        <li key={line} dir="auto">
          {starred && "* "}
          {words.map((word) => [<bdi key={line}>{word}</bdi>, " "])}
        </li>
      ))}
      {view.count > view.read.length && <li class="note">Only the first {number(view.read.length)} are shown.</li>}
    </ul>
  </details>
);

export function Examples() {
  const { examples, words, exercise } = session.value;
  const { view } = useView("examples", {});
  const open = (
    <button type="button" class="quiet" onClick={() => chooseFile((file) => readText(file, editExamples))}>
      Open…
    </button>
  );
  return (
    <Panel id="examples" title="Examples" hint="Your sentences, one a line." tools={open}>
      <div class="scrolls stack" style={{ "--lines": String(examples.split("\n").length) }}>
        <Editor
          field="examples"
          label="Example sentences"
          value={examples}
          placeholder={"the cat sleeps\na dog sees the cat"}
          onChange={editExamples}
        />
        <Choice label="Words" value={words} options={modes} onChange={(words) => change({ words })} />
        <MethodChoice />
        {view && <AsRead view={view} />}
        {!exercise && <Target view={view} />}
      </div>
    </Panel>
  );
}
