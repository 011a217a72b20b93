// Where EMILE stands in its field.
import { blank } from "../../state/session.js";
import { count } from "../../ui/format.js";
import { fish } from "./first-week.js";
import { answered, parsing, questionsLeft, standing, unanswered } from "./steps.js";

/** @type {(examples: string, target: string) => import("../../types.js").Session} */
const language = (examples, target) => ({ ...blank, words: "formal", examples, target });

/**
 * The first sentences of aⁿbⁿ, or of aⁿbⁿcⁿ.
 * @type {(letters: string, most: number) => string[]}
 */
const counted = (letters, most) =>
  Array.from({ length: most }, (_, n) => [...letters].flatMap((letter) => Array(n + 1).fill(letter)).join(" "));

const anbn = language(counted("ab", 2).join("\n"), "S -> 'a' S 'b' | 'a' 'b'");
const asThenBs = { ...anbn, target: "S -> 'a' S | S 'b' | 'a' 'b'" };
const evenAs = language("b\na a\na b a", "S -> 'b' | 'b' S | 'a' Odd\nOdd -> 'a' | 'a' S | 'b' Odd");

// No grammar has aⁿbⁿcⁿ, so this one lists its sentences up to the longest that an example may be.
const anbncn = language(counted("abc", 3).join("\n"), `S -> ${counted("abc", 20).join(" | ")}`);

/** @type {import("./steps.js").Lesson[]} */
export const secondWeek = [
  {
    id: "gold",
    title: "Why examples are not enough",
    steps: [
      {
        session: unanswered(anbn, "guided"),
        panels: ["examples", "grammar"],
        text: () =>
          "These examples come from aⁿbⁿ: some “a”, then as many “b”. But they also fit the language of just these two sentences, and the language a⁺b⁺, in which the numbers need not match.",
        predict: {
          question: "How many more examples of aⁿbⁿ would rule out a⁺b⁺?",
          options: ["one", "about ten", "no number would"],
        },
      },
      {
        session: unanswered(anbn, "guided", { examples: counted("ab", 6).join("\n") }),
        panels: ["examples", "grammar"],
        text: () =>
          "No number would: every sentence of aⁿbⁿ is in a⁺b⁺ too, so no example contradicts a guess that is too large. Nor is caution enough, as every sample is also a finite language. Gold (1967) proved that no learner can identify all finite languages and even one infinite one from examples alone.",
        predict: {
          question: "Which one question tells aⁿbⁿ from a⁺b⁺?",
          options: ["a a b b", "a a b", "b a"],
        },
      },
      {
        session: answered(anbn, "guided"),
        panels: ["answers", "grammar"],
        needs: ["evaluation"],
        text: (f) =>
          `“a a b”, which only a⁺b⁺ has. A no is the evidence that examples lack. Here a speaker of aⁿbⁿ has answered ${count(f.answered, "question")}, ${f.answered - f.accepted} of them with no, and the grammar ${standing(f)}.`,
        predict: {
          question: "A speaker of a⁺b⁺ gives the same two examples, and answers. The grammar will be…",
          options: ["the same", "another"],
        },
      },
      {
        session: answered(asThenBs, "guided"),
        panels: ["answers", "grammar"],
        needs: ["evaluation"],
        text: (f) =>
          `Another. After ${count(f.answered, "answer")} it ${standing(f)}, which is now a⁺b⁺. Questions settle what examples cannot. Still, no number of answers proves a grammar right: the next longer sentence could be the exception.`,
      },
    ],
  },
  {
    id: "relatives",
    title: "Angluin's table and Clark's substitutability",
    steps: [
      {
        session: unanswered(evenAs, "basic", { view: { order: "original", extent: "whole" } }),
        panels: ["question", "matrix"],
        text: (f) =>
          `A sentence here has an even number of “a”, and any number of “b”. Angluin's learner L* (1987) fills a table of beginnings against endings by asking questions. This matrix holds such a table: a column is a beginning, and a row such as “_ a” is an ending. ${questionsLeft(f)}`,
        allows: ["steps", "at"],
        predict: { question: "With right answers, how many different columns will there be?" },
      },
      {
        session: answered(evenAs, "basic"),
        panels: ["matrix", "grammar"],
        text: (f) =>
          `There are ${f.types}: expressions with an even number of “a”, and those with an odd number. For L*, equal beginnings are one state of an automaton. EMILE's contexts also have words before the gap, as in “a _ a”, so its types can stand anywhere in a rule. L* gets a counterexample when it is wrong; EMILE has only its examples.`,
        predict: {
          question: "In this language, if two expressions share one context, they share…",
          options: ["all their contexts", "only some"],
        },
      },
      {
        session: answered(evenAs, "basic"),
        panels: ["matrix", "grammar"],
        text: () =>
          "All of them: no context fits expressions of both blocks. Clark and Eyraud (2005) call such a language substitutable. One shared context then proves two expressions equal, so a substitutable context-free language can be learned from examples alone. Gold's theorem does not forbid that, as many finite languages are not substitutable.",
        predict: {
          question: "Is the language of “dogs swim”, “fish swim” and “dogs fish” substitutable?",
          options: ["It is", "It is not"],
        },
      },
      {
        session: answered(fish, "basic"),
        panels: ["matrix", "grammar"],
        text: () =>
          "It is not. “fish” and “dogs” share “_ swim”, but only “fish” fits “dogs _”. A learner that trusted the one shared context would accept “dogs dogs”. EMILE asks, and so can keep them apart. Natural languages are full of such words.",
      },
    ],
  },
  {
    id: "beyond",
    title: "A language that no context-free grammar has",
    steps: [
      {
        session: answered(anbn, "guided", parsing("a a a b b b")),
        panels: ["grammar", "trees"],
        needs: ["evaluation"],
        text: (f) =>
          `A tree matches the “a” with the “b” of aⁿbⁿ by nesting them: each level adds one on the left and one on the right. This grammar ${standing(f)}.`,
        predict: {
          question: "Can nesting also match the three counts of aⁿbⁿcⁿ?",
          options: ["It can", "It cannot"],
        },
      },
      {
        session: unanswered(anbncn, "guided"),
        panels: ["examples", "question"],
        text: (f) =>
          `It cannot. Recursion repeats something in two places at most, which is the pumping lemma, and here three runs must grow in step. ${f.question ? "Answer the learner's questions for aⁿbⁿcⁿ, and see its guesses fail." : `The learner has no question left, after ${count(f.answered, "answer")}.`}`,
        allows: ["steps", "at"],
        predict: {
          question: "With right answers, will the grammar accept “a a a a b b b b c c c c”?",
          options: ["It will", "It will not"],
        },
      },
      {
        session: answered(anbncn, "guided"),
        panels: ["answers", "grammar"],
        needs: ["evaluation"],
        text: (f) =>
          `It will not. Of ${count(f.answered, "question")}, ${f.accepted || "none"} got a yes, and the shortest sentence that the grammar misses is “${f.evaluation.shortestMissing[0]?.join(" ")}”. No more questions or examples could help: every context-free grammar is wrong about this language. Swiss German crosses its verbs and their objects in a way that is beyond such grammars too (Shieber 1985).`,
      },
    ],
  },
];
