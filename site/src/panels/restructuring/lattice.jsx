// The types, ordered by the contexts that they fit.
import { useState } from "preact/hooks";
import { status } from "../../state/learner.js";
import { pinned, selection, selects } from "../../state/selection.js";
import { useView } from "../../state/views.js";
import { Diagram } from "../../ui/diagram/diagram.jsx";
import { Hidden } from "../../ui/diagram/hidden.jsx";
import { clipped, textWidth } from "../../ui/diagram/layout.js";
import { count, hue, number } from "../../ui/format.js";
import { TypeButton, Words } from "../../ui/symbols.jsx";

/** @import { LatticeType, Lattice as LatticeView } from "../../types.js" */

const height = 26;
const memberLetters = 16;

/** @param {number} contexts a grammar predicts more than the matrix has rows for */
const fitted = (contexts) => `${status.value?.method.predicts ? "at least " : ""}${count(contexts, "context")}`;

/** @param {LatticeType} type */
const nameWidth = ({ symbol }) => 1.15 * textWidth(clipped(symbol.text)) + 14;

/** @param {LatticeView} view */
function figureOf({ types, inclusions, centre }) {
  const nodes = types.map((type) => ({
    ...type,
    key: String(type.symbol.type),
    width: nameWidth(type) + textWidth(clipped(type.member, memberLetters)) + 14,
    height,
    focus: type.symbol.type === centre,
  }));
  const edges = inclusions.map(([from, to]) => ({
    from,
    to,
    class: [from, to].some((i) => types[i].symbol.type === selection.value.type) ? "lit" : "",
  }));
  return { nodes, edges, rowHeight: 38, locate: (/** @type {string} */ key) => nodes.findIndex((n) => n.key === key) };
}

/** @param {{of: LatticeType & {width: number}, onCentre(type: number): void}} props */
function TypeNode({ of, onCentre }) {
  const { symbol, member, contexts, hidden, width } = of;
  const [left, name] = [-width / 2, nameWidth(of)];
  const { onClick, onPointerEnter, onPointerLeave } = selects({ type: symbol.type });
  return (
    <>
      <g
        class={selection.value.type === symbol.type ? "lattice-type lit" : "lattice-type"}
        style={{ "--hue": hue(symbol.type) }}
        {...{ onClick, onPointerEnter, onPointerLeave }}
      >
        <title>{`${symbol.text} (${member}): ${fitted(contexts)}`}</title>
        <rect class="whole" x={left} y={-height / 2} width={width} height={height} rx={5} />
        <rect class="name" x={left + 2} y={2 - height / 2} width={name - 2} height={height - 4} rx={3} />
        <text class="name" x={left + 1 + name / 2}>
          {clipped(symbol.text)}
        </text>
        <text x={name / 2}>{clipped(member, memberLetters)}</text>
      </g>
      {hidden > 0 && (
        <Hidden
          count={hidden}
          x={width / 2 - 16}
          y={height / 2 + 2}
          title={`${count(hidden, "more neighbour")}`}
          onClick={() => onCentre(symbol.type)}
        />
      )}
    </>
  );
}

/** @param {{view: LatticeView, onCentre(type: number): void}} props */
const LatticeText = ({ view: { types, inclusions }, onCentre }) => (
  <ul class="plain scrolls" aria-label="Type lattice">
    {types.map(({ symbol, member, contexts, hidden }, i) => {
      const wider = inclusions.filter(([narrow]) => narrow === i).map(([, wide]) => types[wide].symbol);
      return (
        <li key={symbol.type}>
          <TypeButton of={symbol} /> <Words>{member}</Words> fits {fitted(contexts)}
          {wider.length > 0 && "; it can be replaced by "}
          {wider.map((wide) => (
            <TypeButton key={wide.type} of={wide} />
          ))}
          {hidden > 0 && (
            <button type="button" class="quiet" onClick={() => onCentre(symbol.type)}>
              {count(hidden, "more neighbour")}…
            </button>
          )}
        </li>
      );
    })}
  </ul>
);

/** @param {{seen: boolean, asText: boolean}} props */
export function Lattice({ seen, asText }) {
  // The centre is the type pinned last, here or elsewhere, or one whose neighbours were asked for.
  const pin = pinned.value?.type;
  const [{ centre, lastPin }, setCentre] = useState({ centre: pin ?? 0, lastPin: pin });
  if (pin !== lastPin) setCentre({ centre: pin || centre, lastPin: pin });
  /** @param {number} type */
  const onCentre = (type) => setCentre({ centre: type, lastPin });
  const { view } = useView("lattice", seen ? centre : null, 150);
  if (!view) return null;
  if (view.typeCount === 0) return <p class="note">There are no types yet.</p>;
  const middle = view.types.find(({ symbol }) => symbol.type === view.centre);
  return (
    <>
      {asText ? (
        <LatticeText view={view} onCentre={onCentre} />
      ) : (
        <Diagram
          figure={figureOf(view)}
          label="Drawing of the type lattice; the Show list has it as text."
          draw={(type) => <TypeNode of={type} onCentre={onCentre} />}
        />
      )}
      <p class="note">
        {view.inclusions.length > 0
          ? "Each arrow leads to a type that can stand wherever the first can."
          : "No type shown here can stand wherever another can."}
        {middle &&
          ` ${view.types.length} of ${number(view.typeCount)} types, around ${middle.symbol.text}: pick any type to move there.`}
      </p>
    </>
  );
}
