import { useState } from "preact/hooks";
import { look, looking } from "../../state/session.js";
import { number } from "../../ui/format.js";

/** @import { Trees } from "../../types.js" */

export const treeNumber = looking("tree");

/** @param {string} count decimal digits, or "inf" */
const trees = (count) =>
  count === "inf" ? "Infinitely many trees" : `${number(BigInt(count))} ${count === "1" ? "tree" : "trees"}`;

/** @param {number} p */
const probability = (p) => (p === 0 ? "below 1e-300" : p < 1e-4 ? p.toExponential(1) : p.toPrecision(2));

/**
 * Where a tree stands among the others.
 * @param {Trees} view
 */
function standing(view) {
  if (view.marked) return "Those as you marked come first.";
  if (view.unweighted) return "";
  if (!view.ranked || !view.nodes.length) return "";
  const share = view.share < 0.005 ? "under 1" : view.share > 0.995 ? "over 99" : Math.round(100 * view.share);
  const figures = `${probability(view.probability)}${view.share ? `, ${share}% of the sentence's total` : ""}.`;
  if (view.number === "1") return `Likeliest: probability ${figures}`;
  return `Probability ${figures}${Number(view.number) > view.ranked ? ` Only the first ${view.ranked} are in order.` : ""}`;
}

/** @param {{of: Trees}} props */
function Turner({ of: { count, number: shown } }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  /** @param {bigint} n */
  const within = (n) => (n < 1n ? 1n : count !== "inf" && n > BigInt(count) ? BigInt(count) : n);
  /** @param {bigint} n */
  const go = (n) => look({ tree: within(n) > 1n ? String(within(n)) : "" });
  // The reply may lag behind quick clicks.
  const at = within(BigInt(/^\d{1,1000}$/.test(treeNumber.value) ? treeNumber.value : 1));
  /** @param {string} text */
  function type(text) {
    const digits = text.replace(/\D/g, "");
    setDraft(digits);
    if (digits) go(BigInt(digits));
  }
  return (
    <span class="tree-turner">
      <button type="button" aria-label="Previous tree" aria-disabled={at === 1n} onClick={() => go(at - 1n)}>
        ‹
      </button>
      <input
        aria-label="Tree number"
        inputMode="numeric"
        maxLength={1000}
        value={draft ?? shown}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setDraft(null)}
      />
      <button type="button" aria-label="Next tree" aria-disabled={String(at) === count} onClick={() => go(at + 1n)}>
        ›
      </button>
    </span>
  );
}

/** @param {{of: Trees}} props */
export const Pager = ({ of }) => (
  <div class={of.count === "0" || of.count === "1" ? "unseen" : "row tree-pager"}>
    <strong data-testid="trees">{trees(of.count)}</strong>
    {of.count !== "0" && of.count !== "1" && <Turner of={of} />}
    <span class="note">{standing(of)}</span>
  </div>
);
