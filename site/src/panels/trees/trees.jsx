import { computed } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask, revision, status } from "../../state/learner.js";
import { report } from "../../state/notices.js";
import { look, looking, opened, session } from "../../state/session.js";
import { useOnScreen } from "../../state/views.js";
import { useWeightedView } from "../../state/weights.js";
import { useDraft } from "../../ui/draft.js";
import { download } from "../../ui/files.js";
import { capital } from "../../ui/format.js";
import { Choice, Menu, Tick } from "../../ui/menu.jsx";
import { full, Panel } from "../../ui/panel.jsx";
import { savePng, saveSvg } from "../../ui/pictures.js";
import { Sentence } from "../../ui/symbols.jsx";
import { Drawing } from "./drawing.jsx";
import { Generated } from "./generated.jsx";
import { Outline } from "./outline.jsx";
import { Pager, treeNumber } from "./pager.jsx";
import { Rejected } from "./rejected.jsx";
import { Teaching, useSpan, Wrong } from "./teaching.jsx";
import "./trees.css";

/** @import { Trees as TreesView } from "../../types.js" */

const sentence = looking("sentence");
const outline = looking("outline");
const beside = looking("beside");

/** An exercise keeps its target secret. Otherwise the target's tree shows by default where there is room. */
const mayCompare = computed(() => Boolean(status.value?.hasTarget && !session.value.exercise));
const comparing = computed(() => mayCompare.value && (beside.value ? beside.value === "1" : full.value === "trees"));

/** New sentences are dropped when this changes. */
const source = computed(() => [opened.value, session.value.method, session.value.words, session.value.examples].join());

/** Milliseconds of quiet before each kind of work. */
const quiet = { typing: 150, onScreen: 30, offScreen: 400 };

/** @param {string} text */
const choose = (text) => look({ sentence: text, tree: "" });

/** @param {{view?: TreesView}} props */
function SentenceInput({ view }) {
  const field = useDraft(sentence.value, choose, quiet.typing);
  const examples = view?.examples ?? [];
  const options = {
    "": "Pick…",
    follow: "Follow the answers",
    ...Object.fromEntries(examples.map((text, i) => [`at ${i}`, text])),
  };
  return (
    <div class="tree-input">
      <input class="words" aria-label="Sentence to parse" placeholder="Type a sentence" {...field} maxLength={5000} />
      <Choice
        label="Pick an example"
        hideLabel
        value=""
        options={options}
        onChange={(key) => key && choose(examples[Number(key.slice(3))] ?? "")}
      />
    </div>
  );
}

/**
 * One line on what the picture shows.
 * @param {{of?: TreesView}} props
 */
function Caption({ of }) {
  if (!of) return <>How the learned grammar builds a sentence.</>;
  const { judged, gloss, target, nodes } = of;
  const differ = [...nodes, ...(target ?? [])].some((node) => node.differs);
  return (
    <span data-testid="tree-caption">
      {judged?.answer === "yes" && "Just judged right. "}
      {judged && judged.answer !== "yes" && (
        <>
          {judged.answer === "no" ? "Judged wrong" : "Skipped"}: <Sentence of={judged} />. Below is the nearest right
          one.{" "}
        </>
      )}
      {gloss && `It means “${gloss}”.`}{" "}
      {target && (differ ? "Dashed phrases are in one tree only." : "The target has the same phrases.")}
      {!judged && !gloss && !target && "How the learned grammar builds a sentence."}
    </span>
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
      {mayCompare.value && (
        <Tick checked={comparing.value} onChange={(on) => look({ beside: on ? "1" : "0" })}>
          Target
        </Tick>
      )}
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
  const query = { sentence: sentence.value, tree: treeNumber.value, rank: seen, beside: comparing.value };
  const { view, error, stale } = useWeightedView("trees", query, { wait, mayFit: seen });
  if (!stale) shownRevision.current = revision.value;
  const [span, setSpan] = useSpan(view);
  const [seed, setSeed] = useState(0);
  const [generating, setGenerating] = useState(false);
  useEffect(() => setGenerating(false), [source.value]);
  function generate() {
    setSeed(seed + 1);
    setGenerating(true);
  }
  const drawn = Boolean(view?.nodes[0]);
  return (
    <Panel id="trees" title="Parse trees" hint={<Caption of={view} />} tools={<Tools view={view} svg={svg} />}>
      <div ref={body} class="panel-body">
        <div class="tree-status" aria-live={seen && sentence.value ? "polite" : "off"}>
          {error && <p class="fault">{capital(error)}.</p>}
          {view && <Pager of={view} />}
          {comparing.value && drawn && !view?.target && !stale && (
            <p class="note">The target grammar has no tree for it.</p>
          )}
        </div>
        {view?.rejection && <Rejected words={view.words} of={view.rejection} />}
        {view && drawn && (
          <div class="tree-pictures" hidden={Boolean(outline.value)}>
            <Drawing of={view} svg={svg} span={span} onSpan={setSpan} />
            {view.target && <Drawing of={view} isTarget />}
          </div>
        )}
        {view && drawn && outline.value && <Outline of={view} />}
        {view && !view.rejection && !drawn && (
          <p class="note scrolls">This tree has more than 1,000 nodes, too many to draw. Export it as text.</p>
        )}
        {generating && <Generated seed={seed} onHide={() => setGenerating(false)} />}
        {view && <Teaching of={view} span={span} onSpan={setSpan} />}
        <div class="row tree-foot" hidden={Boolean(span)}>
          <SentenceInput view={view} />
          {view && drawn && <Wrong of={view} />}
          <button type="button" class="quiet" aria-label="Show me new sentences" onClick={generate}>
            New sentences
          </button>
        </div>
      </div>
    </Panel>
  );
}
