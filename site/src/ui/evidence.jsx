import { answer, removeSteps } from "../state/session.js";
import { Sentence } from "./symbols.jsx";
import "./evidence.css";

/** @import { Answer, Evidence } from "../types.js" */

/** @type {Record<string, string>} */
const sources = {
  example: "example",
  hand: "you",
  target: "target",
  graph: "inferred",
  grammar: "predicted",
};

/** @type {Record<string, string>} */
const verdicts = { yes: "✓ yes", no: "✗ no", skip: "skipped" };

/**
 * A sentence, what is known of it and from whom. The answer can be changed in place.
 * @param {{of: Evidence}} props
 */
export function EvidenceRow({ of }) {
  const real = of.source === "hand" || of.source === "target";
  /** @param {string} choice */
  const choose = (choice) =>
    choice === "remove" ? removeSteps(of.steps ?? []) : answer(of.words, /** @type {Answer} */ (choice));
  return (
    <li class="evidence">
      <Sentence of={of} />
      <span class="note">{sources[of.source]}</span>
      {of.source === "example" ? (
        <span class={`verdict ${of.answer}`}>{verdicts[of.answer]}</span>
      ) : (
        <select
          class={`verdict ${of.answer}`}
          aria-label={`Answer for ${of.words.join(" ")}`}
          value={real ? of.answer : ""}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {!real && <option value="">{of.answer}?</option>}
          {Object.entries(verdicts).map(([key, text]) => (
            <option key={key} value={key}>
              {text}
            </option>
          ))}
          {of.steps && <option value="remove">remove</option>}
        </select>
      )}
    </li>
  );
}

/** @param {{of: Evidence[]}} props */
export const EvidenceList = ({ of }) => (
  <ul class="plain">
    {of.map((evidence) => (
      <EvidenceRow key={`${evidence.from} ${evidence.words.join(" ")}`} of={evidence} />
    ))}
  </ul>
);
