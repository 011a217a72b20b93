import { status } from "../../state/learner.js";
import { addExample } from "../../state/session.js";
import { EvidenceList } from "../../ui/evidence.jsx";
import { number } from "../../ui/format.js";
import { Sentence, Words } from "../../ui/symbols.jsx";

/** @param {{of: string[]}} props */
const WordList = ({ of }) => <span class="word-list">{of.map((word) => [<Words key={word}>{word}</Words>, " "])}</span>;

/**
 * Says why a yes did not get a sentence into the grammar of one of the thesis's methods.
 * @param {{of: import("../../types.js").Unlearned}} props
 */
function Unlearned({ of: { expression, like, column, apart } }) {
  const [a, b] = [expression, like].map((text) => (
    <i key={text}>
      <Words>{text}</Words>
    </i>
  ));
  return (
    <div data-testid="unlearned">
      <p>
        <strong>It was answered yes, but this method keeps no answers in its grammar.</strong> It starts from the
        examples, and swaps only expressions that fit all the same contexts.{" "}
        {apart && (
          <>
            This sentence has {a} for {b}, and one context tells them apart:
          </>
        )}
        {!apart && column && (
          <>
            This sentence has {a} for {b}, and they are not {status.value?.question && "yet "}known to be of one type.
          </>
        )}
        {!column && expression && <>No example has {a}, so it has no column.</>}
      </p>
      {apart && <EvidenceList of={apart} />}
    </div>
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
