// The three kinds of problem that a student solves without the learner.
import { useState } from "preact/hooks";
import { ask } from "../../state/learner.js";
import { capital, count } from "../../ui/format.js";
import { Words } from "../../ui/symbols.jsx";
import { Prose } from "../prose.jsx";
import { useReply } from "../reply.js";
import { addQuestion, problem, sheet, writeAnswer } from "./sheet.js";
import { Budget, Check, check } from "./verdicts.jsx";

/** @import { CourseClues as Clues, Problem } from "../../types.js" */

const typed = /** @type {const} */ ({ dir: "auto", spellcheck: false, autocapitalize: "off", autocomplete: "off" });

/** @param {{title: string, children: import("preact").ComponentChildren}} props */
const Card = ({ title, children }) => (
  <section class="card stack" aria-label={title}>
    <h2>{title}</h2>
    {children}
  </section>
);

/** @param {{title: string, of: Clues["given"], accepted: boolean}} props */
function Sentences({ title, of, accepted }) {
  const some = (of ?? []).filter((judged) => judged.accepted === accepted);
  if (!some.length) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul class="plain" aria-label={title}>
        {some.map(({ sentence }) => (
          <li key={sentence}>
            <Words>{sentence}</Words>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** @param {{clues?: Clues}} props */
const Language = ({ clues }) => (
  <Card title="The language">
    <h3>Its words</h3>
    <p class="row">
      {clues?.words.map((word) => (
        <span key={word} class="word">
          <Words>{word}</Words>
        </span>
      ))}
    </p>
    <Sentences title="Some of its sentences" of={clues?.given ?? []} accepted />
    <Sentences title="Not sentences" of={clues?.given ?? []} accepted={false} />
  </Card>
);

/** @param {{of: Problem, clues?: Clues}} props */
function Questions({ of, clues }) {
  const [sentence, setSentence] = useState("");
  const [said, say] = useState("");
  const used = of.asked?.length ?? 0;
  const spent = used >= (of.maxQuestions || Infinity);
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (!sentence.trim()) return;
    setSentence("");
    try {
      const judged = await ask("membership", { problem: of, sentence });
      const now = problem.value;
      const known = [...(now?.asked ?? []), ...(clues?.given ?? []).map((given) => given.sentence)];
      if (now?.target !== of.target) return;
      if (!known.includes(judged.sentence)) addQuestion(judged.sentence);
      const verdict = judged.accepted
        ? `Yes, “${judged.sentence}” is a sentence.`
        : `No, “${judged.sentence}” is not a sentence.`;
      say(known.includes(judged.sentence) ? `${verdict} You knew that, so it does not count.` : verdict);
    } catch (error) {
      setSentence(sentence);
      say(`${capital(/** @type {Error} */ (error).message)}. This does not count as a question.`);
    }
  }
  return (
    <Card title="Your questions">
      <form class="asking-form" onSubmit={submit}>
        <input
          {...typed}
          aria-label="Is this a sentence?"
          placeholder={spent ? "No question is left" : "Is this a sentence?"}
          readOnly={spent}
          value={sentence}
          onInput={(event) => setSentence(event.currentTarget.value)}
        />
        <button type="submit" disabled={spent}>
          Ask
        </button>
      </form>
      <p class="note">
        {of.maxQuestions ? <Budget used={used} of={of.maxQuestions} noun="question" /> : count(used, "question")} asked.
        {of.words !== "natural" && " Type ε for the empty sentence."}
      </p>
      <p role="status" class="said" data-testid="membership">
        <Prose>{said}</Prose>
      </p>
      <div class="sorted">
        <Sentences title="✓ Sentences" of={clues?.asked ?? []} accepted />
        <Sentences title="✗ Not sentences" of={clues?.asked ?? []} accepted={false} />
      </div>
    </Card>
  );
}

/** @param {{of: Problem}} props */
const GrammarAnswer = ({ of }) => (
  <Card title="Your grammar">
    <textarea
      {...typed}
      class="rules"
      rows={11}
      aria-label="Rules"
      placeholder={"S -> NP sleeps\nNP -> Kim | the cat"}
      value={of.answer ?? ""}
      onInput={(event) => writeAnswer(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && check()}
    />
    <p class="note">
      One rule a line, the start symbol's first. A symbol without a rule is a word, | separates alternatives, and ε is
      the empty one.
    </p>
    <Check />
  </Card>
);

/** @param {{of: Problem}} props */
const ContextAnswer = ({ of }) => (
  <Card title="Your context">
    <p class="apart">
      Tell <Words>{of.expressions?.[0]}</Words> from <Words>{of.expressions?.[1]}</Words>
    </p>
    <input
      {...typed}
      aria-label="Context"
      value={of.answer ?? ""}
      onInput={(event) => writeAnswer(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && check()}
    />
    <p class="note">
      Write a sentence with _ for its gap. It must be in the language with one of the two expressions in the gap, and
      not with the other.
    </p>
    <Check />
  </Card>
);

/** @param {{of: Problem}} props */
function Cards({ of }) {
  const { reply: clues, error } = useReply("clues", { ...of, answer: undefined });
  if (error) return <p class="fault">This problem is damaged: {error}. Ask your teacher for the link again.</p>;
  return (
    <div class="workspace">
      <Language clues={clues} />
      {of.kind === "guess" && <Questions of={of} clues={clues} />}
      {of.kind === "context" ? <ContextAnswer of={of} /> : <GrammarAnswer of={of} />}
    </div>
  );
}

export const Workspace = () =>
  problem.value && <Cards key={`${sheet.value?.open} ${problem.value.target}`} of={problem.value} />;
