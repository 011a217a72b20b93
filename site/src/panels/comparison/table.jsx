import { capital, count, number } from "../../ui/format.js";
import { figure, percent } from "../evaluation/measures.js";

/** @import { Trial } from "../../types.js" */

const sizes = /** @type {const} */ (["contexts", "expressions", "questions", "types", "rules"]);
const measures = ["under\u00adgeneration", "over\u00adgeneration", "ambiguity"];

/**
 * @param {Trial} trial one that has not finished
 * @param {boolean} working
 */
function remark({ state, refusal, stats }, working) {
  if (state === "refused") return `Refused: ${refusal}.`;
  if (state === "waiting") return working ? "Waiting…" : "Not run.";
  return working
    ? `${count(stats.questions, "question")} so far…`
    : `Stopped after ${count(stats.questions, "question")}.`;
}

/** @param {{of: Trial, working: boolean}} props */
function Row({ of, working }) {
  const { method, state, stats, evaluation } = of;
  const cells = state === "finished" &&
    evaluation && [
      ...sizes.map((size) => number(stats[size])),
      percent(evaluation.undergeneration),
      percent(evaluation.overgeneration),
      figure(evaluation.ambiguity),
    ];
  return (
    <tr>
      <th scope="row">{method}</th>
      {cells ? (
        cells.map((text, i) => <td key={i}>{text}</td>)
      ) : (
        <td class="note" colSpan={sizes.length + measures.length}>
          {remark(of, working)}
        </td>
      )}
    </tr>
  );
}

/**
 * How far the sentences were counted, which can differ between the methods' grammars.
 * @param {Trial[]} trials
 */
export function scope(trials) {
  const counted = trials.flatMap(({ method, state, evaluation }) =>
    state === "finished" && evaluation
      ? [
          {
            method,
            extent: evaluation.complete ? "all sentences" : `sentences of up to ${count(evaluation.length, "word")}`,
          },
        ]
      : [],
  );
  const extents = [...new Set(counted.map(({ extent }) => extent))];
  /** @param {string} extent */
  const withMethods = (extent) =>
    `${extent} (${counted.flatMap((c) => (c.extent === extent ? c.method : [])).join(", ")})`;
  if (extents.length > 1) return `The scores are not like for like: ${extents.map(withMethods).join("; ")}.`;
  return extents.length ? `Measured on ${extents[0]}.` : "";
}

/** @param {{trials: Trial[], working: boolean}} props */
export const Table = ({ trials, working }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  <div class="comparison-table" tabIndex={0}>
    <table>
      <thead>
        <tr>
          {["method", ...sizes, ...measures].map((name) => (
            <th key={name} scope="col">
              {capital(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {trials.map((trial) => (
          <Row key={trial.method} of={trial} working={working} />
        ))}
      </tbody>
    </table>
  </div>
);
