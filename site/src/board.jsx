// Where the panels stand: all on one screen, one beside the question in large type, or a chosen few.
import { computed } from "@preact/signals";
import { Guesses } from "./panels/guesses.jsx";
import { panels } from "./panels/index.js";
import { Why } from "./panels/why.jsx";
import { halted, status } from "./state/learner.js";
import { size } from "./state/preferences.js";
import { Tabs } from "./ui/tabs.jsx";

/** The results are those of the last examples that could be read. */
const stale = computed(() =>
  Boolean(halted.value || (status.value?.ready && status.value.faults?.some((f) => f.field === "examples"))),
);

/** @param {string[]} ids */
const pick = (...ids) => panels.filter(({ id }) => ids.includes(id)).map(({ id, Panel }) => <Panel key={id} />);

/** @param {typeof panels} some */
const tabsOf = (some) => some.map(({ id, tab }) => ({ id, label: tab, content: pick(id) }));

const extras = tabsOf(panels.filter(({ extra }) => extra));

const guessing = computed(() => Boolean(status.value?.can.guess));
const guesses = { id: "guesses", label: "Guesses", content: <Guesses /> };

/** Where nothing is asked, the guesses take the place of the answer graph. */
const views = () =>
  guessing.value
    ? [{ id: "guesses", label: "Guesses, trees", content: [<Guesses key="guesses" />, pick("trees")] }]
    : [{ id: "views", label: "Graph, trees", content: pick("graph", "trees") }];

const All = () => (
  <>
    <div class="column asking">{pick("question", "matrix")}</div>
    <div class="column texts">
      {pick("examples", "grammar")}
      <Why />
    </div>
    <Tabs tabs={[...views(), ...extras]} />
  </>
);

const Projected = () => (
  <>
    <div class="column asking">
      {pick("question")}
      <Why />
    </div>
    <Tabs tabs={[...(guessing.value ? [guesses] : []), ...tabsOf([...panels.slice(2), panels[0]])]} />
  </>
);

/** @param {{only?: string[]}} props the ids of the panels to show, if not all */
export function Board({ only }) {
  const kind = only?.length ? "few" : size.value === "large" ? "projected" : "all";
  return (
    <div class={`board ${kind}${stale.value ? " stale" : ""}`}>
      {kind === "all" && <All />}
      {kind === "projected" && <Projected />}
      {kind === "few" && [pick(...(only ?? [])), <Why key="why" />]}
    </div>
  );
}
