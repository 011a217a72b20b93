import { status } from "../../state/learner.js";
import { digests, summary } from "./state.js";

/**
 * Cell states by their numbers in Go's method.Cell, yes before no, and the methods that have them.
 * @type {{text: string, states: number[], when?(method: import("../../types.js").RegistryMethod): boolean}[]}
 */
const entries = [
  { text: "example", states: [1] },
  { text: "answered", states: [2, 3] },
  { text: "same sentence", states: [4, 5], when: (method) => !method.predicts || !digests.value },
  { text: "inferred", states: [6, 7], when: (method) => method.infers },
  { text: "predicted", states: [6, 7], when: (method) => method.predicts && !digests.value },
  { text: "predicted yes; blank is predicted no", states: [6], when: (method) => method.predicts && digests.value },
  { text: "skipped", states: [8], when: (method) => method.asks },
  { text: "dropped", states: [9], when: (method) => method.rewrites },
  { text: "open", states: [0], when: (method) => !method.predicts },
];

export function Legend() {
  if (!summary.value || !status.value) return null;
  const [{ method }, { states: all }] = [status.value, summary.value];
  return (
    <ul class="plain matrix-legend" aria-label="Legend">
      {entries
        .filter(({ when }) => when?.(method) ?? true)
        .map(({ text, states }) => (
          <li key={text}>
            {states.map((state) => (
              <span key={state} class={`cell-${state}`} role="img" aria-label={all[state].name} title={all[state].name}>
                {all[state].symbol}
              </span>
            ))}
            {text}
          </li>
        ))}
      <li>
        <span class="cell-waiting" aria-hidden="true">
          ?
        </span>
        waiting
      </li>
    </ul>
  );
}
