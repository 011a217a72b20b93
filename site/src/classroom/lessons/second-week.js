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

const bracketed = `[NP the dog] [VP sleeps]
[NP the cat] [VP sleeps]
[NP a cat] [VP runs]
[NP the old dog] [VP runs]
[NP a bird] [VP sings]
[NP the dog] [VP sees [NP a cat]]
[NP a cat] [VP sees [NP the bird]]
[NP the old cat] [VP chases [NP a bird]]
[NP a dog] [VP chases [NP the small cat]]
[NP the small bird] [VP sees [NP the dog]]`;

const animals = language(
  bracketed.replace(/\[[A-Z]+ |]/g, ""),
  `S -> NP VP
NP -> Det N | Det Adj N
VP -> 'sleeps' | 'runs' | 'sings' | V NP
Det -> 'the' | 'a'
Adj -> 'old' | 'small'
N -> 'dog' | 'cat' | 'bird'
V -> 'sees' | 'chases'`,
);

/** @type {(examples: string) => Partial<import("../../types.js").Session>} */
const withBrackets = (examples) => ({ examples, markup: ["brackets"], ...parsing("a bird chases the dog") });

const anbn = language(counted("ab", 2).join("\n"), "S -> 'a' S 'b' | 'a' 'b'");
const asThenBs = { ...anbn, target: "S -> 'a' S | S 'b' | 'a' 'b'" };
const evenAs = language("b\na a\na b a", "S -> 'b' | 'b' S | 'a' Odd\nOdd -> 'a' | 'a' S | 'b' Odd");

// No grammar has aⁿbⁿcⁿ, so this one lists its sentences up to the longest that an example may be.
const anbncn = language(counted("abc", 3).join("\n"), `S -> ${counted("abc", 20).join(" | ")}`);

/** @type {import("./steps.js").Lesson[]} */
export const secondWeek = [
  {
    id: "evidence",
    title: "Text, questions and brackets",
    steps: [
      {
        session: unanswered(animals, "text"),
        panels: ["examples", "matrix", "grammar"],
        text: (f) =>
          `Here nobody answers. As later versions of EMILE do, the method guesses from the text alone: expressions that share enough contexts get one type. From ten sentences it has made ${count(f.types, "type")} and ${count(f.rules, "rule")}.`,
        predict: {
          question: "All ten sentences are right. Can the grammar still make a wrong one?",
          options: ["It can", "It cannot"],
        },
      },
      {
        session: unanswered(animals, "text"),
        panels: ["examples", "grammar", "evaluation"],
        needs: ["evaluation"],
        text: (f) =>
          `${f.changed ? "With your examples, the" : "It can. The"} grammar ${standing(f)}. A text never says what is wrong: a sentence that it lacks may just not have come up. Add examples, and see whether that helps.`,
        allows: ["examples"],
        predict: { question: "From the first ten sentences, how many questions will the guided method ask?" },
      },
      {
        session: answered(animals, "guided", parsing("a bird chases the dog")),
        panels: ["grammar", "trees"],
        needs: ["evaluation"],
        text: (f) =>
          `It asks ${f.answered}, and ${f.answered - f.accepted} of the answers are no. Now the grammar ${standing(f)}.`,
        predict: {
          question: "Could more answers tell whether “chases” belongs with “a bird” or with “the dog”?",
          options: ["They could", "They could not"],
        },
      },
      {
        session: answered(animals, "guided", withBrackets(animals.examples.replace(/^.* (sees|chases)/gm, "[$&]"))),
        panels: ["examples", "trees"],
        needs: ["evaluation"],
        text: (f) =>
          `They could not. Answers fix a language, and not its trees. These examples have brackets that join the verb to its subject, and the tree follows them. This grammar, too, ${standing(f)}.`,
      },
      {
        session: answered(animals, "guided", withBrackets(bracketed)),
        panels: ["examples", "grammar", "trees"],
        needs: ["evaluation"],
        text: (f) =>
          `With a linguist's brackets, the verb joins its object, and the labels name the types. After ${count(f.answered, "question")} the grammar ${standing(f)}. So text suggests classes, questions settle the language, and brackets settle the structure.`,
      },
    ],
  },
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
          `Only a⁺b⁺ has “a a b”. A no is the evidence that examples lack. Here a speaker of aⁿbⁿ has answered ${count(f.answered, "question")}, ${f.answered - f.accepted} of them with no, and the grammar ${standing(f)}.`,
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
          `Another. The language is now a⁺b⁺, and after ${count(f.answered, "answer")} the grammar ${standing(f)}. Questions settle what examples cannot. Still, no number of answers proves a grammar right: the next longer sentence could be the exception.`,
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
          `It cannot. Recursion repeats something in two places at most, which is the pumping lemma, and here three runs must grow in step. ${f.question ? "Answer the learner's questions for aⁿbⁿcⁿ, and see what it tries." : `The learner has no question left, after ${count(f.answered, "answer")}.`}`,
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
          `It will not. Of ${count(f.answered, "question")}, ${f.accepted || "none"} got a yes, and the shortest sentence that the grammar misses is “${f.evaluation.shortestMissing[0]?.join(" ")}”. More questions or examples cannot help: every context-free grammar is wrong about this language. Swiss German crosses its verbs and their objects in a way that is beyond such grammars too (Shieber 1985).`,
      },
    ],
  },
];
