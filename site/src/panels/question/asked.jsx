import { withPowers } from "../../ui/powers.js";
import { Sentence, Words } from "../../ui/symbols.jsx";

/** @import { Question } from "../../types.js" */

/** @param {{of: Question}} props */
function Purpose({ of: { words, from, to, like, purpose, reason } }) {
  const expression = <Words>{words.slice(from, to).join(" ")}</Words>;
  if (purpose === "doubt") return reason;
  if (words.length === 0) return "Is the empty sentence, with no words at all, in the language?";
  if (purpose === "confirm") return "The answer graph infers yes. Is that right?";
  if (purpose === "check") return "The grammar so far makes this sentence. Is it right?";
  if (from >= to) return like ? ["Can ", <Words key="like">{like}</Words>, " be left out?"] : "";
  if (like) {
    return (
      <>
        Can {expression} stand where <Words>{like}</Words> does?
      </>
    );
  }
  if (to - from === words.length) return "Can this expression stand alone, as a whole sentence?";
  return (
    <>
      Does {expression} fit the context <Words>{[...words.slice(0, from), "_", ...words.slice(to)].join(" ")}</Words>?
    </>
  );
}

/** @param {string} text */
const lengthOf = (text) => (text.length > 90 ? "longest" : text.length > 34 ? "long" : "short");

/** @param {{of: Question}} props */
export function Asked({ of }) {
  const short = withPowers(of.words);
  return (
    <>
      {short && (
        <p class="asked" data-length={lengthOf(short)} dir="auto">
          <Words>{short}</Words>
        </p>
      )}
      <p
        class={short ? "in-full" : "asked"}
        data-length={lengthOf(of.words.join(" "))}
        data-testid="question"
        dir="auto"
      >
        {of.words.length > 0 && <Sentence of={of} />}
      </p>
      {(!short || of.purpose === "doubt") && (
        <p class={of.purpose === "doubt" ? "purpose doubt" : "purpose"}>
          <Purpose of={of} />
        </p>
      )}
    </>
  );
}
