import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../state/learner.js";
import { report } from "../state/notices.js";
import { pinned, selects } from "../state/selection.js";
import { look, looking, opened } from "../state/session.js";
import { story } from "../state/story.js";
import { useWeightedView } from "../state/weights.js";
import { download } from "../ui/files.js";
import { count, number } from "../ui/format.js";
import { Menu, Tick } from "../ui/menu.jsx";
import { Panel } from "../ui/panel.jsx";
import { AlternativeButton, TypeButton, Words } from "../ui/symbols.jsx";
import { Rename } from "./rename.jsx";
import "./grammar.css";

/** @import { Type } from "../types.js" */

const weights = looking("weights");

const notations = [
  ["nltk", "NLTK grammar (CFG)", "grammar.cfg"],
  ["pcfg", "NLTK grammar with weights (PCFG)", "grammar.pcfg"],
  ["dcg", "Prolog DCG", "grammar.pl"],
  ["dcg-trees", "Prolog DCG that builds trees", "grammar-trees.pl"],
];

/** @param {{of: Type, room?: number}} props room is in characters */
export function Members({ of: { members, memberCount, more, symbol }, room = Infinity }) {
  const shown = members.filter((_, i) => i === 0 || members.slice(0, i + 1).join(", ").length <= room);
  const hidden = memberCount - shown.length;
  return (
    <span class="members">
      {shown.map((expression) => (
        <button key={expression} type="button" class="symbols" {...selects({ type: symbol.type, expression })}>
          <Words>{expression}</Words>
        </button>
      ))}
      {(more || hidden > 0) && <span class="note">{more ? "…" : `and ${number(hidden)} more`}</span>}
    </span>
  );
}

/** @param {{type: Type, onMore(): void}} props */
function TypeEntry({ type, onMore }) {
  const [renaming, setRenaming] = useState(false);
  const pencil = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const { symbol, rules, ruleCount, provisional } = type;
  function done() {
    setRenaming(false);
    pencil.current?.focus();
  }
  return (
    <li class={provisional ? "provisional" : undefined}>
      <TypeButton of={symbol} /> <span class="arrow">→</span>{" "}
      <span class="alternatives">
        {rules.map((rule, i) => (
          <span key={rule.id}>
            {i > 0 && <span class="arrow"> | </span>}
            <AlternativeButton of={rule} />
            {rule.weight !== undefined && (
              <span class="note">{rule.weight < 0.005 ? "<0.01" : rule.weight.toFixed(2)}</span>
            )}
          </span>
        ))}
        {ruleCount > rules.length && (
          <button type="button" class="quiet" onClick={onMore}>
            {count(ruleCount - rules.length, "more rule")}…
          </button>
        )}
      </span>
      {provisional && <span class="unseen">provisional</span>}
      {symbol.type > 0 && (
        <button
          ref={pencil}
          type="button"
          class="quiet"
          title="Rename"
          aria-label={`Rename ${symbol.text}`}
          onClick={() => setRenaming(!renaming)}
        >
          ✎
        </button>
      )}
      {symbol.type > 0 && <Members of={type} room={60} />}
      {renaming && <Rename type={type} onDone={done} />}
    </li>
  );
}

const Tools = () => (
  <>
    <Tick checked={Boolean(weights.value)} onChange={(on) => look({ weights: on ? "1" : "" })}>
      Weights
    </Tick>
    <Menu label="Export">
      {notations.map(([notation, label, name]) => (
        <button
          key={notation}
          type="button"
          onClick={() =>
            ask("write", notation).then((text) => download(name, text), report("The grammar was not exported"))
          }
        >
          {label}
        </button>
      ))}
    </Menu>
  </>
);

/** @param {import("../types.js").Grammar} view */
function remark({ unweighted, types }) {
  if (unweighted) return "Fitting the weights…";
  return types.some((type) => type.provisional) ? "Dashed: provisional." : "Click for why.";
}

/**
 * Scrolls a rule into sight, so that the list still begins with a whole line.
 * @param {HTMLElement} box
 * @param {Element} rule
 */
function reveal(box, rule) {
  const [outer, inner] = [box.getBoundingClientRect(), rule.getBoundingClientRect()];
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  const [least, most] = [inner.bottom - outer.height, outer.top + box.scrollHeight - box.clientHeight - box.scrollTop];
  const wanted = Math.min(inner.top - outer.height / 3, most);
  const lines = [...box.querySelectorAll("li"), ...(rule.closest(".alternatives")?.children ?? [])]
    .map((line) => line.getBoundingClientRect().top)
    .filter((top) => least <= top && top <= Math.min(inner.top, most))
    .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  box.scrollTop += (lines[0] ?? inner.top) - outer.top;
}

const typesAtOnce = 25;

export function Grammar() {
  const [types, setTypes] = useState(typesAtOnce);
  const [open, setOpen] = useState(/** @type {number[]} */ ([]));
  const { view, error } = useWeightedView("grammar", { types, open, weights: Boolean(weights.value) });
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  // Another grammar is shown from its top, unless a rule is pinned or the last answer added one.
  useEffect(() => {
    list.current?.scrollTo(0, 0);
  }, [opened.value, view?.typeCount, view?.ruleCount]);
  useEffect(() => {
    const rule = list.current?.querySelector(pinned.value ? ".lit" : ".added");
    if (list.current && rule) reveal(list.current, rule);
  }, [view, story.value?.latest?.to, pinned.value]);
  const hint = view ? (
    <>
      <strong data-testid="size">
        {count(view.typeCount, "type")}, {count(view.ruleCount, "rule")}.
      </strong>{" "}
      {remark(view)}
    </>
  ) : (
    "The types and rules learned so far."
  );
  return (
    <Panel id="grammar" title="Grammar" hint={hint} tools={<Tools />}>
      {error && <p class="fault">{error}</p>}
      <div ref={list} class="scrolls">
        <ul class="plain types">
          {view?.types.map((type) => (
            <TypeEntry key={type.symbol.type} type={type} onMore={() => setOpen([...open, type.symbol.type])} />
          ))}
        </ul>
        {view && view.typeCount > types && (
          <button type="button" class="quiet" onClick={() => setTypes(types + 4 * typesAtOnce)}>
            {count(view.typeCount - types, "more type")}…
          </button>
        )}
      </div>
    </Panel>
  );
}
