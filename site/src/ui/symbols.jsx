// Words, types and rules look the same in every panel.
import { selection, selects } from "../state/selection.js";
import { hue, runsLeftwards } from "./format.js";
import "./symbols.css";

/** @import { GrammarSymbol, Rule, Split } from "../types.js" */

/** @param {{children: import("preact").ComponentChildren}} props */
export const Words = ({ children }) => <bdi class="words">{children}</bdi>;

/**
 * A sentence with its expression marked. Its text is the words, separated by one space.
 * @param {{of: Split}} props
 */
export function Sentence({ of: { words, from, to } }) {
  if (from >= to || to - from === words.length) return <Words>{words.join(" ")}</Words>;
  return (
    <Words>
      {words.slice(0, from).map((word) => `${word} `)}
      <mark>{words.slice(from, to).join(" ")}</mark>
      {words.slice(to).map((word) => ` ${word}`)}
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

/** @param {{of: Rule}} props */
export const RuleText = ({ of: { left, right } }) => (
  <span class="rule">
    <SymbolText of={left} /> <span class="arrow">→</span> {right.length === 0 && "ε"}
    <span dir={runsLeftwards(right.map(({ text }) => text)) ? "rtl" : "ltr"}>
      {right.map((symbol) => [<SymbolText key={symbol} of={symbol} />, " "])}
    </span>
  </span>
);

/** @param {{of: Rule}} props */
export const RuleButton = ({ of }) => (
  <button
    type="button"
    class={selection.value.rule === of.index ? "symbols lit" : "symbols"}
    {...selects({ rule: of.index, type: of.left.type })}
  >
    <RuleText of={of} />
  </button>
);
