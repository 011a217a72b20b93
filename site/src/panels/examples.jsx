import { gallery } from "../gallery.js";
import { ask, status } from "../state/learner.js";
import { notify } from "../state/notices.js";
import { blank, change, opened, session } from "../state/session.js";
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

/** @import { Advice, Examples as ExamplesView, Session } from "../types.js" */

const modes = {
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

/**
 * Typing over all of a gallery language's examples starts a language of one's own.
 * @param {string} examples
 * @returns {Partial<Session> | undefined} the settings for it
 */
function ownLanguage(examples) {
  const now = session.value;
  const origin = gallery.find((language) => language.session.target === now.target)?.session;
  /** @param {string} text */
  const sharesLine = (text) =>
    text.split("\n").some((line) => line.trim() && origin?.examples.split("\n").includes(line.trim()));
  if (!origin || now.exercise || !sharesLine(now.examples) || sharesLine(examples)) return;
  const method = now.method === origin.method ? blank.method : now.method;
  const words = now.words === origin.words ? blank.words : now.words;
  const markup = now.markup === origin.markup ? undefined : now.markup;
  return { method, words, markup, target: "", steps: now.steps.filter((step) => !step.target) };
}

/**
 * Follows Go's advice on a new text, unless the user has brought a target grammar for it.
 * @param {Advice} advice
 */
function heed({ words, method }) {
  const now = session.value;
  const patch = { words: words ?? now.words, method: method ?? now.method };
  if (now.exercise || now.target || (patch.words === now.words && patch.method === now.method)) return;
  change(patch, "examples");
  const told = [
    words === "prose" && "This is running text, so it is split into sentences.",
    words === "natural" && "Each line is read as a sentence.",
    method && `The ${method} method guesses its types without asking.`,
  ];
  notify("own", { text: told.filter(Boolean).join(" ") });
}

/** In characters. A method that asks could be slow to start on more, so the advice comes first. */
const longText = 2000;

/** @param {string} examples */
async function editExamples(examples) {
  const [before, from] = [session.value.examples, opened.value];
  const advice = ask("advice", { before, after: examples }).catch(() => ({}));
  if (examples.length > before.length + longText && status.value) await advice;
  if (opened.value !== from) return;
  const own = ownLanguage(examples);
  change({ examples, ...own }, "examples");
  if (own)
    notify("own", {
      text: `This is your own language now: the ${own.method} method learns it, and no target grammar answers.`,
    });
  const advised = await advice;
  if (session.value.examples === examples) heed(advised);
}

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
        <Choice label="Words" value={words} options={modes} onChange={(words) => change({ words })} />
        <MethodChoice />
        {view && <AsRead view={view} />}
        {!exercise && <Target view={view} />}
      </div>
    </Panel>
  );
}
