// How EMILE works, by the thesis's own experiments.
import { gallery } from "../../gallery.js";
import { count, number } from "../../ui/format.js";
import { answered, parsing, questionsLeft, standing, unanswered } from "./steps.js";

/** @param {string} id */
const language = (id) => (gallery.find((entry) => entry.id === id) ?? gallery[0]).session;
const [johnAndMary, abc, telescope] = ["experiment-1", "experiment-2", "experiment-3"].map(language);

const original = { view: { order: "original", extent: "whole" } };
const whole = { view: { extent: "whole" } };

export const fish = {
  ...johnAndMary,
  examples: "dogs swim\ncats sleep\nfish fish",
  target: "S -> N V\nN -> 'dogs' | 'cats' | 'fish'\nV -> 'swim' | 'sleep' | 'fish'",
};

const falseEquation = {
  ...johnAndMary,
  examples: "b b a b",
  target: "S -> 'b' 'b' 'a' 'b' | 'b' 'a' 'b' 'b' | 'b' 'a' 'b' 'a' | 'b' 'b' 'b' 'a' | 'a' 'a' 'b' 'a'",
};

/** @type {import("./steps.js").Lesson[]} */
export const firstWeek = [
  {
    id: "contexts",
    title: "Contexts and expressions",
    steps: [
      {
        session: unanswered(johnAndMary, "basic", { ...original, examples: "Mary walks" }),
        panels: ["examples", "matrix"],
        text: (f) =>
          `Cut a piece out of “Mary walks”. The piece is an expression, such as “Mary”. What remains, with a gap, is its context: “_ walks”. The piece may be the whole sentence, so there are ${f.expressions} expressions.`,
        allows: ["steps", "at"],
        predict: { question: "How many expressions has “John loves Mary”?" },
      },
      {
        session: unanswered(johnAndMary, "basic", { ...original, examples: "John loves Mary" }),
        panels: ["examples", "matrix"],
        text: (f) =>
          `It has ${f.expressions}, each with its context. In the matrix, contexts are rows and expressions are columns. The starred cells put the example back together.`,
        predict: {
          question: "With “Mary walks” as well, which expression is seen in two contexts?",
          options: ["John", "loves", "Mary", "walks"],
        },
      },
      {
        session: unanswered(johnAndMary, "basic", original),
        panels: ["question", "matrix"],
        text: (f) =>
          `“Mary” is, so there are ${f.expressions} expressions in all, and ${f.contexts} contexts. Each cell spells a sentence, and EMILE asks you about those that are not examples. ${f.answered ? questionsLeft(f) : "Answer a few, and watch the cells fill."}`,
        allows: ["steps", "at"],
      },
    ],
  },
  {
    id: "blocks",
    title: "The matrix and its blocks",
    steps: [
      {
        session: unanswered(johnAndMary, "basic", original),
        panels: ["question", "matrix"],
        text: (f) =>
          `The matrix has ${f.contexts * f.expressions} cells. Some are examples, and some spell the same sentence as another cell. ${questionsLeft(f)}`,
        allows: ["steps", "at"],
        predict: { question: "Of all its questions, how many deserve a yes?" },
      },
      {
        session: answered(johnAndMary, "basic", original),
        panels: ["matrix", "answers"],
        text: (f) =>
          `Only ${f.accepted} of ${f.answered}. Nearly every substitution gives nonsense, and that is what makes the few that work informative.`,
        predict: {
          question: "Which column has its marks in the same rows as “John”?",
          options: ["loves", "Mary", "walks", "John loves"],
        },
      },
      {
        session: answered(johnAndMary, "basic"),
        panels: ["matrix", "grammar"],
        text: (f) =>
          `That of “Mary”. Expressions that fit the same contexts form a type. Put equal columns side by side, and each of the ${f.types} types is a block. Point at a type to light its block.`,
      },
    ],
  },
  {
    id: "rules",
    title: "From types to rules",
    steps: [
      {
        session: answered(johnAndMary, "basic"),
        panels: ["matrix", "grammar"],
        text: (f) =>
          `Each member of a type gives a rule for that type, with its words replaced by their types. Each context gives a rule for the whole sentence, S. That makes ${f.rules} rules. Click one to see the answers behind it.`,
        predict: { question: "How many parse trees has “John loves Mary” under these rules?" },
      },
      {
        session: answered(johnAndMary, "basic", parsing("John loves Mary")),
        panels: ["grammar", "trees"],
        needs: ["trees"],
        text: (f) =>
          `“John loves Mary” has ${f.trees}. EMILE keeps every way to cut the sentence, so “John loves” is as much a phrase as “loves Mary”. Page through the trees.`,
        predict: {
          question: "Some rules only repeat what others derive. Without them, the language…",
          options: ["shrinks", "stays the same", "grows"],
        },
      },
      {
        session: answered(johnAndMary, "basic", { ...parsing("John loves Mary"), restructure: ["unfold"] }),
        panels: ["restructuring", "trees"],
        needs: ["trees", "evaluation"],
        text: (f) =>
          `It stays the same. Unfolding finds those rules: ${f.rules} rules remain, and “John loves Mary” has ${f.trees}. The grammar still ${standing(f)}.`,
      },
    ],
  },
  {
    id: "recursion",
    title: "Recursion from two examples",
    steps: [
      {
        session: unanswered(abc, "basic"),
        panels: ["examples", "question"],
        text: (f) =>
          `This language has “a b” once or more often, and then “c”. The learner sees two examples, and puts each of their expressions into each of their contexts. ${questionsLeft(f)}`,
        allows: ["steps", "at"],
        predict: {
          question: "Can so few answers give a grammar for endlessly many sentences?",
          options: ["They can", "They cannot"],
        },
      },
      {
        session: answered(abc, "basic"),
        panels: ["matrix", "grammar"],
        text: () =>
          "They can. “a b” and “a b a b” fit the same contexts, so they have one type. That type then occurs inside its own members, and its rules are recursive.",
        predict: {
          question: "Nobody was asked about “a b” five times and then “c”. The grammar…",
          options: ["accepts it", "rejects it"],
        },
      },
      {
        session: answered(abc, "basic", parsing("a b a b a b a b a b c")),
        panels: ["grammar", "trees"],
        needs: ["trees", "evaluation"],
        text: (f) =>
          `It accepts “a b a b a b a b a b c”, with ${f.trees}. Of the ${f.answered} answers, ${f.accepted} were yes, and they were enough: the grammar ${standing(f)}.`,
      },
    ],
  },
  {
    id: "saving",
    title: "Saving questions",
    steps: [
      {
        session: unanswered(johnAndMary, "basic"),
        panels: ["question", "matrix"],
        text: (f) =>
          `The basic method asks about every new sentence in the matrix. ${questionsLeft(f)} But once “Mary” is known to equal “John”, the context “_ loves Mary” tells nothing that “_ loves John” does not. The pruned method rewrites equals, and drops what repeats.`,
        allows: ["steps", "at"],
        predict: { question: "How many questions will the pruned method ask?" },
      },
      {
        session: answered(johnAndMary, "pruned", whole),
        panels: ["question", "matrix"],
        text: (f) =>
          f.question
            ? `It asks ${f.total} in all. The timeline stands after ${count(f.answered, "answer")}, when it has saved ${f.saved || "none"}. Drag it forward to see rows and columns leave.`
            : `It asks ${f.total}, and saves ${f.saved}. Drag the timeline back to see when it struck out rows and columns.`,
        allows: ["at"],
        predict: {
          question: "“John” equals “Mary”, and “loves Mary” is not a sentence. Must “loves John” be asked?",
          options: ["It must", "It need not"],
        },
      },
      {
        session: answered(johnAndMary, "graph"),
        panels: ["graph", "answers"],
        text: (f) =>
          `It need not. The graph method stores answers as paths, and an equation merges their states. “loves John” then ends where “loves Mary” did, so its answer is inferred. That leaves ${f.answered} questions.`,
        predict: {
          question: "For a language with hundreds of contexts, the share saved will be…",
          options: ["smaller", "about the same", "much larger"],
        },
      },
      {
        session: answered(telescope, "graph"),
        panels: ["examples", "matrix"],
        text: (f) =>
          `Much larger. On the thesis's third experiment the graph method asks ${number(f.answered)} questions, and saves ${number(f.saved)}.`,
      },
    ],
  },
  {
    id: "failures",
    title: "When it goes wrong",
    steps: [
      {
        session: unanswered(johnAndMary, "basic", { examples: "John loves Mary" }),
        panels: ["examples", "question"],
        text: () =>
          "EMILE only recombines what it has seen. In this language “John” and “Mary” love and walk, but there is only one example.",
        allows: ["steps", "at"],
        predict: {
          question: "If every answer is right, will the grammar be complete?",
          options: ["It will", "It will not"],
        },
      },
      {
        session: answered(johnAndMary, "basic", { examples: "John loves Mary" }),
        panels: ["examples", "evaluation"],
        needs: ["evaluation"],
        text: (f) =>
          `${f.changed ? "With your examples, the" : "It is not: the"} grammar ${standing(f)}. No question can hold a word that no example has.${f.evaluation.missing ? " Add a missing sentence as an example, and watch the figures." : ""}`,
        allows: ["examples"],
      },
      {
        session: unanswered(fish, "basic"),
        panels: ["examples", "question"],
        text: () => "In this language “fish” is a noun, like “dogs”, and also a verb, like “swim”.",
        allows: ["steps", "at"],
        predict: {
          question: "With right answers, which type will “fish” get?",
          options: ["that of dogs", "that of swim", "both", "one of its own"],
        },
      },
      {
        session: answered(fish, "basic"),
        panels: ["matrix", "grammar"],
        text: (f) =>
          `One of its own: it fits the contexts of both, so its column equals neither. Rules must then be repeated for it, and so small a language takes ${f.rules} of them.`,
      },
      {
        session: answered(falseEquation, "graph"),
        panels: ["graph", "evaluation"],
        needs: ["evaluation"],
        text: (f) =>
          `An equation is only known to hold in the examples' contexts, yet the answer graph applies it everywhere. Here each inferred yes is checked by a question, and the grammar makes ${f.evaluation.extra ? count(f.evaluation.extra, "wrong sentence") : "no wrong sentence"}.`,
        predict: {
          question: "The thesis trusts an inferred yes. Can that go wrong, if every real answer is right?",
          options: ["It can", "It cannot"],
        },
      },
      {
        session: answered(falseEquation, "graph", { trusting: true }),
        panels: ["graph", "evaluation"],
        needs: ["evaluation"],
        text: (f) => `It can. The grammar now ${standing(f)}. That is why the graph method asks by default.`,
      },
    ],
  },
  {
    id: "guided",
    title: "From 300,000 questions to a few minutes",
    steps: [
      {
        session: unanswered(telescope, "basic", whole),
        panels: ["examples", "matrix"],
        text: (f) =>
          `These examples of the thesis's third language give ${f.contexts} contexts and ${f.expressions} expressions. The basic method would ask ${number(f.remaining)} questions.`,
        predict: {
          question: "What share of them will be answered yes?",
          options: ["about half", "about a tenth", "under one in a hundred"],
        },
      },
      {
        session: answered(telescope, "basic", whole),
        panels: ["matrix", "grammar"],
        needs: ["evaluation"],
        text: (f) =>
          `Just ${number(f.accepted)} of ${number(f.answered)}. The grammar has ${number(f.rules)} rules, and still ${standing(f)}. The guided method, this project's extension, keeps a small grammar, and asks only about what a change to it would newly claim.`,
        predict: { question: "How many questions will the guided method ask?" },
      },
      {
        session: answered(telescope, "guided"),
        panels: ["matrix", "grammar"],
        needs: ["evaluation"],
        text: (f) =>
          `It asks ${f.answered}, and its grammar predicts the other cells. That grammar has ${f.rules} rules, and ${standing(f)}. Even so, no method can learn a word that no example has.`,
      },
    ],
  },
];
