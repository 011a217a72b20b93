import { computed, effect, signal } from "@preact/signals";
import { aside } from "../../state/aside.js";
import { status } from "../../state/learner.js";
import { blank, opened, session } from "../../state/session.js";
import { capital } from "../../ui/format.js";
import { Panel } from "../../ui/panel.jsx";
import { howToGiveTarget } from "../evaluation/measures.js";
import { Plot } from "./plot.jsx";
import { scope, Table } from "./table.jsx";
import "./comparison.css";

/** @typedef {{of: string, working: boolean, trials: import("../../types.js").Trial[], error?: string}} Results */

/** All that a comparison depends on, as text. */
const inputs = computed(() => {
  const { examples, target, words, trusting, tuning, restructure } = session.value;
  return JSON.stringify({
    examples,
    target,
    words,
    trusting: Boolean(trusting),
    tuning,
    restructure: restructure ?? [],
  });
});

const results = signal(/** @type {Results | null} */ (null));
let endWorker = () => {};

/** @param {string} [error] */
function stop(error) {
  endWorker();
  const now = results.peek();
  if (now?.working) results.value = { ...now, working: false, error };
}

function start() {
  const of = inputs.value;
  results.value = { of, working: true, trials: [] };
  endWorker = aside(
    async (bridge) => {
      await bridge.call("update", { fresh: true, settings: { ...blank, ...JSON.parse(of) } });
      while (results.value?.working) results.value = { of, ...(await bridge.call("comparison", {})) };
    },
    (error) => stop(error.message.split("\n")[0]),
  );
}

effect(() => {
  if (!opened.value) return;
  stop();
  results.value = null;
});

const outdated = computed(() => results.value !== null && results.value.of !== inputs.value);
effect(() => {
  if (outdated.value) stop();
});

/** @param {Results} shown */
function remark({ working, trials }) {
  if (outdated.value) return "Out of date: the examples, target or settings have changed since.";
  return working ? "Running. You can go on answering meanwhile." : scope(trials);
}

export function Comparison() {
  const [shown, hasTarget] = [results.value, status.value?.hasTarget];
  const canRun = hasTarget || shown?.working;
  return (
    <Panel
      id="comparison"
      title="Compare methods"
      hint="Every method on these examples, with the target grammar answering."
    >
      <div class="comparison-head">
        <button type="button" disabled={!canRun} onClick={() => (shown?.working ? stop() : start())}>
          {shown?.working ? "Stop comparing" : "Run all methods"}
        </button>
        <span class={outdated.value ? "fault" : "note"} role="status">
          {shown && remark(shown)}
        </span>
      </div>
      {!hasTarget && <p>A comparison needs a target grammar. {howToGiveTarget}</p>}
      {hasTarget && !shown && (
        <p class="note">
          See how many questions each method asks, and how good its grammar is along the way. Your own answers are
          neither used nor changed.
        </p>
      )}
      {shown?.error && <p class="fault">{capital(shown.error)}.</p>}
      {shown?.trials[0] && (
        <div class="scrolls stack">
          <Table trials={shown.trials} working={shown.working} />
          <Plot trials={shown.trials} />
          <p class="note">F1 is 1 when no sentence is missing or extra, and 0 when none is right.</p>
        </div>
      )}
    </Panel>
  );
}
