import { chooseWords, editExamples } from "../state/examples.js";
import { session } from "../state/session.js";
import { useView } from "../state/views.js";
import { Editor, readText } from "../ui/editor.jsx";
import { chooseFile } from "../ui/files.js";
import { count, number } from "../ui/format.js";
import { Choice } from "../ui/menu.jsx";
import { Panel } from "../ui/panel.jsx";
import { MarkupChoice } from "./markup.jsx";
import { MethodChoice } from "./method.jsx";
import { Target } from "./target.jsx";
import "./examples.css";

/** @import { Examples as ExamplesView } from "../types.js" */

export const modes = {
  natural: "natural language",
  prose: "running prose",
  formal: "formal symbols",
  characters: "single characters",
};

/** @type {Record<string, string>} */
const modeHints = {
  natural: "Capitals and full stops are ignored. Start a line with * if it is wrong.",
  prose: "Sentences end at full stops, not with the line. Capitals and quotation marks are ignored.",
  formal: "Words are what stands between spaces, exactly as typed.",
  characters: "Each character is a word.",
};

/** @param {{view: ExamplesView}} props */
const AsRead = ({ view }) => (
  <details>
    <summary>
      Read as {count(view.count, "example")}, {count(view.words, "word")}
      {view.overlong.length > 0 && `; ${number(view.overlong.length)} set aside`}
    </summary>
    {view.overlong.length > 0 && (
      <p class="note">
        Too long to use: {count(view.overlong.length, "sentence")}, the first on line {number(view.overlong[0])}.
      </p>
    )}
    <p class="note">{modeHints[session.value.words]}</p>
    <ul class="plain as-read">
      {view.read.map(({ words, line, starred, marks, gloss }) => (
        <li key={words.join(" ")} dir="auto">
          {starred && "* "}
          {words.map((word, i) => [`${marks[i]} `, <bdi key={line}>{word}</bdi>])}
          {marks.at(-1)} {gloss && <q class="note">{gloss}</q>}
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
    <Panel
      id="examples"
      title="Examples"
      hint={words === "prose" ? "Your text, as it is written." : "Sentences, one a line, or pasted prose."}
      tools={open}
    >
      <div
        class="scrolls stack"
        data-words={words}
        style={{ "--lines": words === "prose" ? "8" : String(examples.split("\n").length) }}
      >
        <Editor
          field="examples"
          label="Example sentences"
          value={examples}
          placeholder={"the cat sleeps\na dog sees the cat"}
          onChange={editExamples}
        />
        <MarkupChoice />
        {!exercise && <Choice label="Words" value={words} options={modes} onChange={chooseWords} />}
        {!exercise && <MethodChoice />}
        {view && <AsRead view={view} />}
        {!exercise && <Target view={view} />}
      </div>
    </Panel>
  );
}
