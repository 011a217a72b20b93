// Words, types and rules look the same in every panel.
import { selection, selects } from "../state/selection.js";
import { story } from "../state/story.js";
import { hue, runsLeftwards } from "./format.js";
import { gap, hyphenated } from "./joints.jsx";
import "./symbols.css";

/** @import { GrammarSymbol, Rule, Split } from "../types.js" */

/** @param {{children: import("preact").ComponentChildren}} props */
export const Words = ({ children }) => <bdi class="words">{hyphenated(children)}</bdi>;

/**
 * A sentence with its expression marked. Its text is the words, separated by one space.
 * @param {{of: Split}} props
 */
export function Sentence({ of: { words, from, to } }) {
  if (from >= to || to - from === words.length) return <Words>{words.join(" ") || "ε"}</Words>;
  return (
    <Words>
      {hyphenated(words.slice(0, from).join(" "))}
      {from > 0 && gap(words[from - 1], words[from])}
      <mark>{hyphenated(words.slice(from, to).join(" "))}</mark>
      {to < words.length && gap(words[to - 1], words[to])}
      {hyphenated(words.slice(to).join(" "))}
    </Words>
  );
}

/** @param {{of: GrammarSymbol}} props */
export function SymbolText({ of: { text, type } }) {
  if (type < 0) return <Words>{text}</Words>;
  return (
    <bdi class={selection.value.type === type ? "type lit" : "type"} style={{ "--hue": hue(type) }}>
      {text}
    </bdi>
  );
}

/** @param {{of: GrammarSymbol}} props */
export const TypeButton = ({ of }) => (
  <button type="button" class="symbols" aria-label={`Type ${of.text}`} {...selects({ type: of.type })}>
    <SymbolText of={of} />
  </button>
);

/** @param {{of: GrammarSymbol[]}} props */
export const SymbolsText = ({ of }) => (
  <span dir={runsLeftwards(of.map(({ text }) => text)) ? "rtl" : "ltr"}>
    {of.length === 0 && "ε"}
    {of.map((symbol, i) => [i > 0 && " ", <SymbolText key={symbol} of={symbol} />])}
  </span>
);

/** @param {{of: Pick<Rule, "left" | "right">}} props */
export const RuleText = ({ of: { left, right } }) => (
  <span class="rule">
    <SymbolText of={left} /> <span class="arrow">→</span> <SymbolsText of={right} />
  </span>
);

/** @param {{of: Rule, children?: import("preact").ComponentChildren}} props */
export const RuleButton = ({ of, children }) => (
  <button
    type="button"
    class={`symbols${selection.value.rule === of.id ? " lit" : ""}${story.value?.latest?.addedIds.includes(of.id) ? " added" : ""}`}
    {...selects({ rule: of.id, type: of.left.type })}
  >
    {children ?? <RuleText of={of} />}
  </button>
);

/**
 * A rule on its type's line, where only its right side shows.
 * @param {{of: Rule}} props
 */
export const AlternativeButton = ({ of }) => (
  <RuleButton of={of}>
    <span class="unseen">{of.left.text} → </span>
    <SymbolsText of={of.right} />
  </RuleButton>
);
