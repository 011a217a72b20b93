// What an answer did, in words: for the question panel, the log and Why.
import { count } from "./format.js";
import { withPowers } from "./powers.js";
import { RuleText, Words } from "./symbols.jsx";
import "./event.css";

/** @import { Claim, Event } from "../types.js" */

/** @param {{children: string}} props */
const Quoted = ({ children }) => (
  <i>
    <Words>{withPowers(children.split(" ")) || children || "ε"}</Words>
  </i>
);

/** @param {{of: Claim}} props */
export const ClaimText = ({ of: { type, right, expression, like } }) =>
  type ? (
    <RuleText of={{ left: type, right }} />
  ) : (
    <>
      <Quoted>{expression}</Quoted> in place of <Quoted>{like}</Quoted>
    </>
  );

/** @param {{of: Claim}} props */
const Verdict = ({ of }) =>
  of.verdict === "kept" ? (
    <span class="verdict-text">
      <strong class="kept">✓ Kept</strong> <ClaimText of={of} />{" "}
    </span>
  ) : (
    <span class="verdict-text">
      <strong class="refuted">✗ Refuted</strong>
      {of.witness && [" by ", <Quoted key="witness">{of.witness.join(" ")}</Quoted>, ":"]} <ClaimText of={of} />{" "}
    </span>
  );

/** @type {Record<string, string>} */
const said = { yes: "Yes to", no: "No to", skipped: "Skipped", skip: "Skipped" };

/**
 * The trials that were decided, the kept ones first, or else the answer itself.
 * @param {{of: Event}} props
 */
export function Decided({ of: { claims, from, to, words, answer } }) {
  const sorted = claims.toSorted((a, b) => Number(b.verdict === "kept") - Number(a.verdict === "kept"));
  if (sorted.length) return sorted.map((claim, i) => <Verdict key={i} of={claim} />);
  if (from < to || !said[answer]) return `After ${count(to - from + 1, "answer")}.`;
  return (
    <span>
      {said[answer]} <Quoted>{words.join(" ")}</Quoted>.
    </span>
  );
}

/** @param {{of: Event}} props */
export function Changed({ of: { added, removed, addedCount, removedCount } }) {
  const unlisted = addedCount + removedCount - added.length - removed.length;
  if (addedCount + removedCount === 0) return <span class="note">The grammar stays as it was.</span>;
  return (
    <>
      {added.map((rule, i) => [
        <ins key={i}>
          <span class="unseen">New rule: </span>
          <RuleText of={rule} />
        </ins>,
        " ",
      ])}
      {removed.map((rule, i) => [
        <del key={i}>
          <span class="unseen">Rule gone: </span>
          <RuleText of={rule} />
        </del>,
        " ",
      ])}
      {unlisted > 0 && <span class="note">and {count(unlisted, "more change")}</span>}
    </>
  );
}
