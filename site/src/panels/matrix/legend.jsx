import { summary } from "./state.js";

const rewriting = ["pruned", "graph"];
const thesis = ["basic", ...rewriting];

/** Cell states by their numbers in Go's method.Cell, yes before no, and the methods that have them. */
const entries = [
  { text: "example", states: [1] },
  { text: "answered", states: [2, 3] },
  { text: "same sentence", states: [4, 5] },
  { text: "inferred", states: [6, 7], methods: ["graph"] },
  { text: "predicted", states: [6, 7], methods: ["guided"] },
  { text: "skipped", states: [8] },
  { text: "left", states: [9], methods: rewriting },
  { text: "open", states: [0], methods: thesis },
];

export function Legend() {
  if (!summary.value) return null;
  const { method, states: all } = summary.value;
  return (
    <ul class="plain matrix-legend" aria-label="Legend">
      {entries
        .filter(({ methods }) => methods?.includes(method) ?? true)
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
