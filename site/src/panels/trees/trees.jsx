import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { ask, revision } from "../../state/learner.js";
import { report } from "../../state/notices.js";
import { look, looking, opened, session } from "../../state/session.js";
import { useOnScreen } from "../../state/views.js";
import { useWeightedView } from "../../state/weights.js";
import { useDraft } from "../../ui/draft.js";
import { download } from "../../ui/files.js";
import { capital } from "../../ui/format.js";
import { Choice, Menu, Tick } from "../../ui/menu.jsx";
import { Panel } from "../../ui/panel.jsx";
import { savePng, saveSvg } from "../../ui/pictures.js";
import { Drawing, Outline } from "./drawing.jsx";
import { Generated } from "./generated.jsx";
import { Pager, treeNumber } from "./pager.jsx";
import { Rejected } from "./rejected.jsx";
import "./trees.css";

/** @import { Trees as TreesView } from "../../types.js" */

const sentence = looking("sentence");
const outline = looking("outline");

/** New sentences are dropped when this changes. */
const source = computed(() => [opened.value, session.value.method, session.value.words, session.value.examples].join());

/** Milliseconds of quiet before each kind of work. */
const quiet = { typing: 150, onScreen: 100, offScreen: 400 };

/** @param {string} text */
const choose = (text) => look({ sentence: text, tree: "" });

/** @param {{examples: string[]}} props */
function SentenceInput({ examples }) {
  const field = useDraft(sentence.value, choose, quiet.typing);
  const options = { "": "Pick one…", ...Object.fromEntries(examples.map((text, i) => [`at ${i}`, text])) };
  return (
    <div class="tree-input">
      <input class="words" aria-label="Sentence to parse" placeholder={examples[0]} {...field} maxLength={5000} />
      <Choice
        label="Pick an example"
        hideLabel
        value=""
        options={options}
        onChange={(key) => key && choose(examples[Number(key.slice(3))])}
      />
    </div>
  );
}

/** @param {{view?: TreesView, svg: import("preact").RefObject<SVGSVGElement | null>}} props */
function Tools({ view, svg }) {
  const failed = report("The tree was not exported");
  /** @type {(notation: string, name: string) => void} */
  const write = (notation, name) =>
    ask("writeTree", { sentence: sentence.value, tree: view?.number, notation }).then(
      (text) => download(name, text),
      failed,
    );
  const [drawn, parsed] = [Boolean(view?.nodes.length), Boolean(view && !view.rejection)];
  return (
    <>
      <Tick checked={Boolean(outline.value)} onChange={(on) => look({ outline: on ? "1" : "" })}>
        As text
      </Tick>
      <Menu label="Export">
        <button type="button" disabled={!drawn} onClick={() => svg.current && saveSvg("tree.svg", svg.current)}>
          Tree as SVG
        </button>
        <button
          type="button"
          disabled={!drawn}
          onClick={() => svg.current && savePng("tree.png", svg.current).catch(failed)}
        >
          Tree as PNG
        </button>
        <button type="button" disabled={!parsed} onClick={() => write("brackets", "tree.txt")}>
          Labelled brackets
        </button>
        <button type="button" disabled={!parsed} onClick={() => write("latex", "tree.tex")}>
          LaTeX forest
        </button>
      </Menu>
    </>
  );
}

export function Trees() {
  const [body, , seen] = /** @type {ReturnType<typeof useOnScreen<HTMLDivElement>>} */ (useOnScreen());
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  // Paging is at once. Only a change of the run waits, since another answer may follow.
  const shownRevision = useRef(0);
  const wait = shownRevision.current === revision.value ? 0 : seen ? quiet.onScreen : quiet.offScreen;
  const query = { sentence: sentence.value, tree: treeNumber.value, rank: seen };
  const { view, error, stale } = useWeightedView("trees", query, { wait, mayFit: seen });
  if (!stale) shownRevision.current = revision.value;
  return (
    <Panel
      id="trees"
      title="Parse trees"
      hint="How the learned grammar builds a sentence."
      tools={<Tools view={view} svg={svg} />}
    >
      <div ref={body} class="panel-body">
        <SentenceInput examples={view?.examples ?? []} />
        <div aria-live={seen ? "polite" : "off"}>
          {error && <p class="fault">{capital(error)}.</p>}
          {view && <Pager of={view} />}
        </div>
        {view?.rejection && <Rejected words={view.words} of={view.rejection} />}
        {view?.nodes[0] && <Drawing of={view} svg={svg} hidden={Boolean(outline.value)} />}
        {view?.nodes[0] && outline.value && <Outline of={view} />}
        {view && !view.rejection && !view.nodes[0] && (
          <p class="note scrolls">This tree has more than 1,000 nodes, too many to draw. Export it as text.</p>
        )}
        {view && <Generated key={source.value} />}
      </div>
    </Panel>
  );
}
