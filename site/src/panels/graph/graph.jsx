import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { status } from "../../state/learner.js";
import { pinned, selection } from "../../state/selection.js";
import { look, looking, opened, session } from "../../state/session.js";
import { useOnScreen, useView } from "../../state/views.js";
import { Diagram } from "../../ui/diagram/diagram.jsx";
import { Explorer } from "../../ui/diagram/explorer.jsx";
import { DiagramExports } from "../../ui/diagram/exports.jsx";
import { count, number } from "../../ui/format.js";
import { Choice, Menu, Tick } from "../../ui/menu.jsx";
import { Panel } from "../../ui/panel.jsx";
import { AsText, asText, showsAnswers, Which } from "./choices.jsx";
import { figureOf, StateNodeView } from "./figure.jsx";
import { LearnedGraph } from "./learned.jsx";
import { Legend } from "./legend.jsx";
import { Equations, Inferred } from "./lists.jsx";
import { Walk } from "./walk.jsx";
import "./graph.css";

/** @import { Graph as GraphView } from "../../types.js" */

const apart = looking("graph-apart");
const rows = looking("graph-rows");
const list = looking("graph-list");

const usualRows = 12;
const sizes = { "": `${usualRows} branches`, 25: "25 branches", 50: "50 branches" };
const equationsAtOnce = 30;
const unseenWait = 700;

const rowChoice = () => (Object.hasOwn(sizes, rows.value) ? rows.value : "");

/** @param {{merges?: boolean, onClose?: () => void}} props */
const Settings = ({ merges, onClose }) => (
  <Menu label="View">
    <AsText />
    {merges && (
      <Tick checked={!apart.value} onChange={(on) => look({ "graph-apart": on ? "" : "1" })}>
        Merge
      </Tick>
    )}
    <button type="button" disabled={!onClose} onClick={onClose}>
      Close the opened states
    </button>
    <Choice label="Hide past" value={rowChoice()} options={sizes} onChange={(n) => look({ "graph-rows": n })} />
  </Menu>
);

/** @param {{view: GraphView}} props */
function Summary({ view: { scene, pending, unlisted } }) {
  return (
    <>
      Each answer is a path.{" "}
      <strong data-testid="states">
        {count(scene.total, "state")}
        {scene.hidden > 0 && `, ${number(scene.hidden)} hidden`}.
      </strong>{" "}
      {pending > 0 ? `Reading ${count(pending, "more answer")}…` : scene.hidden > 0 && "A + opens more."}
      {unlisted > 0 && ` The last ${count(unlisted, "rejection")} are left out.`}
    </>
  );
}

export const Graph = () => (showsAnswers.value ? <AnswersGraph /> : <LearnedGraph />);

function AnswersGraph() {
  const [ref, seen] = /** @type {typeof useOnScreen<HTMLDivElement>} */ (useOnScreen)();
  const [open, setOpen] = useState(/** @type {string[]} */ ([]));
  const [equations, setEquations] = useState(equationsAtOnce);
  const [batch, setBatch] = useState(0);
  const { method } = session.value;
  useEffect(() => setOpen([]), [opened.value, method]);

  // Only a pinned sentence shows its path: the drawing must not move under a pointer.
  const { type, expression, other } = seen ? selection.value : {};
  const sentence = pinned.value?.sentence;
  const shown = { rows: Number(rowChoice()) || usualRows, apart: Boolean(apart.value), open };
  const query = { ...shown, equations, selection: { type, expression, other, sentence } };
  const { view, error } = useView("graph", query, seen ? 0 : unseenWait, batch);
  useEffect(() => {
    if (view?.pending) setBatch(batch + 1);
  }, [view]);

  // States slide to show that they merge or open. The rest give way at once, since most answers move
  // some, and a slide after each would keep the page drawing from one click to the next.
  const cause = useRef("");
  const slides = useMemo(() => {
    const before = cause.current;
    cause.current = JSON.stringify([view?.equationCount, shown, sentence]);
    return cause.current !== before;
  }, [view]);

  // The camera stays with an opened state until another sentence is asked or pinned.
  const inFocus = sentence?.split(" ") ?? status.value?.question?.words ?? [];
  const [openedFor, setOpenedFor] = useState("");
  /** @param {string} path */
  function onOpen(path) {
    setOpen([...open, path]);
    setOpenedFor(inFocus.join(" "));
  }
  const infers = status.value?.method.infers;
  const merges = infers || status.value?.method.predicts;
  const inferred = infers && list.value === "inferred";
  const tools = (
    <>
      <Which />
      <Settings merges={merges} onClose={open.length ? () => setOpen([]) : undefined} />
      <DiagramExports name="graph" within={ref} drawn={!asText.value} route="graphDot" query={shown} />
    </>
  );
  return (
    <Panel
      id="graph"
      title="Answer graph"
      hint={view ? <Summary view={view} /> : "Each answer is a path."}
      tools={tools}
    >
      <Explorer name="graph" root={ref}>
        {error && <p class="fault">{error}</p>}
        {view && asText.value && <Walk scene={view.scene} onOpen={onOpen} />}
        {view && !asText.value && (
          <>
            <Diagram
              still={!seen || !slides}
              figure={figureOf(view.scene, inFocus, openedFor === inFocus.join(" ") ? open.at(-1) : undefined)}
              label="Drawing of the answers; the View menu has it as text."
              draw={(state) => <StateNodeView of={state} onOpen={onOpen} />}
            />
            <Legend scene={view.scene} witness={view.witness} />
          </>
        )}
        {view && merges && (
          <div class="merges">
            <div class="stack">
              <button type="button" aria-pressed={!inferred} onClick={() => look({ "graph-list": "" })}>
                {count(view.equationCount, "equation")}
              </button>
              {infers && (
                <button type="button" aria-pressed={inferred} onClick={() => look({ "graph-list": "inferred" })}>
                  Inferred
                </button>
              )}
            </div>
            {inferred ? (
              <Inferred key={opened.value} seen={seen} />
            ) : (
              <Equations
                equations={view.equations}
                total={view.equationCount}
                refuted={view.refuted}
                onMore={() => setEquations(equations + 4 * equationsAtOnce)}
              />
            )}
          </div>
        )}
      </Explorer>
    </Panel>
  );
}
