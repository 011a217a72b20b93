// The graph of what was learned: answers that the grammar takes to be alike share their paths.
import { useMemo } from "preact/hooks";
import { pinned, selection, selects } from "../../state/selection.js";
import { useOnScreen, useView } from "../../state/views.js";
import { Diagram } from "../../ui/diagram/diagram.jsx";
import { Explorer } from "../../ui/diagram/explorer.jsx";
import { DiagramExports } from "../../ui/diagram/exports.jsx";
import { count, hue } from "../../ui/format.js";
import { Menu } from "../../ui/menu.jsx";
import { Panel } from "../../ui/panel.jsx";
import { useSpace } from "../../ui/space.js";
import { SymbolText, TypeButton } from "../../ui/symbols.jsx";
import { AsText, asText, Which } from "./choices.jsx";
import { figureOf } from "./network.js";

/** @import { Learned, Network } from "../../types.js" */

/** @param {{type: number, text: string, title?: string, width: number, height?: number}} props */
const Chip = ({ type, text, title, width, height = 17 }) => (
  <g class={selection.value.type === type ? "chip lit" : "chip"} style={{ "--hue": hue(type) }} {...selects({ type })}>
    {title && <title>{title}</title>}
    <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={4} />
    <text>{text}</text>
  </g>
);

/** @param {import("./parts.js").StateNode} node */
function drawState({ name, number, entry, accepting, width, height }) {
  const r = height / 2;
  return (
    <g class={`state${accepting ? " is-yes" : ""}${number === undefined ? "" : " numbered"}`}>
      {entry && <path class="entry" d="M-34 0H-17M-23-4L-17 0L-23 4" />}
      {name && number === undefined ? (
        <>
          {accepting && <rect x={-width / 2} y={-r - 2} width={width} height={height + 4} rx={6} />}
          <Chip {...name} width={width - (accepting ? 6 : 0)} height={height - 2} />
        </>
      ) : (
        <>
          <circle r={r} />
          {accepting && <circle class="inner" r={r - 3} />}
          <text>{name?.text ?? number}</text>
        </>
      )}
    </g>
  );
}

/** @param {import("../../ui/diagram/layout.js").Edge} edge */
const drawLabel = ({ type, label = "", title, labelWidth = 0 }) =>
  type !== undefined && <Chip type={type} text={label} title={title} width={labelWidth} />;

/** @param {{of: Network}} props */
const Listing = ({ of }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
  <div class="scrolls stack" tabIndex={0}>
    {of.machines.map(({ type, accepting, arcs }) => (
      <div key={type.type}>
        <TypeButton of={type} /> begins in state 0, and may end in{" "}
        {accepting.flatMap((accepts, i) => (accepts ? i : [])).join(" or ")}.
        <ul>
          {arcs.map(({ from, to, symbols, more }) => (
            <li key={`${from} ${to}`}>
              From {from} to {to}: {symbols.map((symbol, i) => [i > 0 && " or ", <SymbolText key={i} of={symbol} />])}
              {more && ` or ${more} more`}
            </li>
          ))}
        </ul>
      </div>
    ))}
  </div>
);

/** @param {{view: Learned, network: Network, hidden: number, cut: boolean}} props */
function Hint({ view, network: { machines, length }, hidden, cut }) {
  const states = count(machines[0].accepting.length, "state");
  const what = length
    ? `A finite automaton, ${states}`
    : machines.length > 1
      ? `${hidden ? `${machines.length - hidden} of ` : ""}${count(machines.length, "network")}`
      : `One network, ${states}`;
  return (
    <>
      <strong title={length ? `It agrees with the grammar on all sentences of up to ${length} words.` : undefined}>
        {what}
        {cut && ", in part"}.
      </strong>{" "}
      {view.follows ? (
        <span class="followed">{view.accepted ? "The question has a path." : "The question has no path yet."}</span>
      ) : cut ? (
        "Drag for the rest."
      ) : hidden ? (
        "Click a type for its own."
      ) : (
        "Each path is a sentence."
      )}
    </>
  );
}

export function LearnedGraph() {
  const [ref, , seen] = /** @type {typeof useOnScreen<HTMLDivElement>} */ (useOnScreen)();
  const [room, space] = useSpace();
  const { view, error } = useView("learned", {}, seen ? 0 : 700);
  const wanted = pinned.value?.type;
  const drawn = useMemo(
    () => (view?.networks[0] && space ? figureOf(view.networks, space, wanted) : undefined),
    [view, space, wanted],
  );
  const network = drawn && view?.networks[drawn.index];
  const tools = (
    <>
      <Which />
      <Menu label="View">
        <AsText />
      </Menu>
      <DiagramExports name="graph" within={ref} drawn={!asText.value} route="learnedDot" query={drawn?.index ?? 0} />
    </>
  );
  const hint = network ? (
    <Hint view={view} network={network} hidden={drawn.hidden} cut={drawn.cut} />
  ) : (
    "Each path is a sentence."
  );
  return (
    <Panel id="graph" title="Answer graph" hint={hint} tools={tools}>
      <Explorer name="graph learned" root={ref}>
        {error && <p class="fault">{error}</p>}
        <div ref={room} class="panel-body">
          {view && !view.networks[0] && <p class="note">This grammar is too large to draw as a graph.</p>}
          {network && asText.value && <Listing of={network} />}
          {drawn && !asText.value && (
            <Diagram
              still
              figure={drawn.figure}
              label="Drawing of the learned grammar as a graph; the View menu has it as text."
              draw={drawState}
              drawLabel={drawLabel}
            />
          )}
        </div>
      </Explorer>
    </Panel>
  );
}
