import { addExample } from "../../state/session.js";
import { number } from "../../ui/format.js";
import { Sentence, Words } from "../../ui/symbols.jsx";

/** @param {{of: string[]}} props */
const WordList = ({ of }) => <span class="word-list">{of.map((word) => [<Words key={word}>{word}</Words>, " "])}</span>;

/**
 * Says why a yes did not get a sentence into the grammar of one of the thesis's methods.
 * @param {{of: import("../../types.js").Unlearned}} props
 */
function Unlearned({ of: { context, expression, rewritten } }) {
  const cell = (
    <>
      “<Words>{expression}</Words>” in “<Words>{context}</Words>”
    </>
  );
  return (
    <p data-testid="unlearned">
      <strong>It was answered yes, but this method makes its rules from the cells of its matrix.</strong>{" "}
      {context ? (
        <>
          Its cell, {cell},{" "}
          {rewritten ? "was rewritten by an equation, and now stands for another sentence" : "has given no rule"}.
        </>
      ) : (
        "No cell spells it, as it is not one example's expression in another's context."
      )}
    </p>
  );
}

/**
 * Says why a sentence has no tree.
 * @param {{words: string[], of: import("../../types.js").Rejection}} props
 */
export function Rejected({ words, of: { at, expected, expectedCount, canEnd, unknown, addable, unlearned } }) {
  const early = at === words.length;
  return (
    <div class="scrolls stack rejected">
      <div class="row">
        <p class="rejected-sentence">
          <Sentence of={{ words: early ? [...words, "…"] : words, from: at, to: at + 1 }} />
        </p>
        {addable && (
          <button type="button" onClick={() => addExample(words)}>
            Add as example
          </button>
        )}
      </div>
      {unlearned && <Unlearned of={unlearned} />}
      <p>
        {early ? (
          "The sentence ends too early."
        ) : (
          <>
            The grammar stops at word {at + 1}, “<Words>{words[at]}</Words>”.
          </>
        )}{" "}
        {canEnd && "The sentence could have ended before it."}
      </p>
      {expectedCount > 0 && (
        <p>
          What could have come {at === 0 ? "first" : "next"}: <WordList of={expected} />
          {expectedCount > expected.length && `and ${number(expectedCount - expected.length)} more`}
        </p>
      )}
      {unknown.length > 0 && (
        <p>
          {unknown.length === 1 ? "An unknown word" : "Unknown words"}, which no example has: <WordList of={unknown} />
        </p>
      )}
    </div>
  );
}
