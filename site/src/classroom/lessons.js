// The lessons. Each step opens a real session, and names the panels to show.
// In a text, {figure} is computed from that session (see figures.js), and *words* are of the language.
import { gallery } from "../gallery.js";
import { TO_THE_END } from "../state/session.js";

/** @import { Session } from "../types.js" */

/**
 * @typedef {object} LessonStep
 * @property {string} text
 * @property {Session} session
 * @property {string[]} panels
 * @property {{question: string, options?: string[]}} [predict] without options, the answer is a number
 */

const [johnAndMary, abc, telescope] = gallery.map((language) => language.session);

/**
 * A language learned by one method.
 * @param {Session} language
 * @param {string} method
 * @param {number} answers how many the target grammar gives
 * @param {Partial<Session>} [rest]
 * @returns {Session}
 */
const run = (language, method, answers, rest) => ({
  ...language,
  method,
  steps: answers ? [{ target: answers }] : [],
  ...rest,
});

const original = { view: { order: "original" } };
/** @param {string} sentence */
const parsing = (sentence) => ({ view: { sentence } });

const fish = {
  ...johnAndMary,
  examples: "dogs swim\ncats sleep\nfish fish",
  target: "S -> N V\nN -> 'dogs' | 'cats' | 'fish'\nV -> 'swim' | 'sleep' | 'fish'",
};

const falseEquation = {
  ...johnAndMary,
  examples: "b b a b",
  target: "S -> 'b' 'b' 'a' 'b' | 'b' 'a' 'b' 'b' | 'b' 'a' 'b' 'a' | 'b' 'b' 'b' 'a' | 'a' 'a' 'b' 'a'",
};

/** @type {{id: string, title: string, steps: LessonStep[]}[]} */
export const lessons = [
  {
    id: "contexts",
    title: "Contexts and expressions",
    steps: [
      {
        text: "Cut a piece out of *Mary walks*. The piece is an expression, such as *Mary*. What remains, with a gap, is its context: *_ walks*. The piece may be the whole sentence.",
        session: run(johnAndMary, "basic", 0, { ...original, examples: "Mary walks" }),
        panels: ["examples", "matrix"],
        predict: { question: "*Mary walks* has {expressions} expressions. How many has *John loves Mary*?" },
      },
      {
        text: "It has {expressions}, each with its context. In the matrix, contexts are rows and expressions are columns. The marked cells put the example back together.",
        session: run(johnAndMary, "basic", 0, { ...original, examples: "John loves Mary" }),
        panels: ["examples", "matrix"],
        predict: {
          question: "With both examples, which expression is seen in two contexts?",
          options: ["John", "loves", "Mary", "walks"],
        },
      },
      {
        text: "*Mary* is, so there are {expressions} expressions in all, and {contexts} contexts. Every other cell is a new sentence that may or may not be right. EMILE asks you: answer a few, and watch the cells fill.",
        session: run(johnAndMary, "basic", 0, original),
        panels: ["question", "matrix"],
      },
    ],
  },
  {
    id: "blocks",
    title: "The matrix and its blocks",
    steps: [
      {
        text: "The matrix has {cells} cells. Some are examples, and some spell the same sentence as another cell, which leaves {left} questions.",
        session: run(johnAndMary, "basic", 0, original),
        panels: ["question", "matrix"],
        predict: { question: "How many of them will be answered yes?" },
      },
      {
        text: "Only {accepted} of {answered}. Nearly every substitution gives nonsense, and that is what makes the few that work informative.",
        session: run(johnAndMary, "basic", TO_THE_END, original),
        panels: ["matrix", "answers"],
        predict: {
          question: "Which column has its marks in the same rows as *John*?",
          options: ["loves", "Mary", "walks", "John loves"],
        },
      },
      {
        text: "That of *Mary*. Expressions that fit the same contexts form a type. Put equal columns side by side, and each of the {types} types is a block. Point at a type to light its block.",
        session: run(johnAndMary, "basic", TO_THE_END),
        panels: ["matrix", "grammar"],
      },
    ],
  },
  {
    id: "rules",
    title: "From types to rules",
    steps: [
      {
        text: "Each member of a type gives a rule for that type, with its words replaced by their types. Each context gives a rule for the whole sentence, S. That makes {rules} rules. Click one to see the answers behind it.",
        session: run(johnAndMary, "basic", TO_THE_END),
        panels: ["matrix", "grammar"],
        predict: { question: "How many parse trees has *John loves Mary* under these rules?" },
      },
      {
        text: "It has {trees}. EMILE keeps every way to cut the sentence, so *John loves* is as much a phrase as *loves Mary*. Page through the trees.",
        session: run(johnAndMary, "basic", TO_THE_END, parsing("John loves Mary")),
        panels: ["grammar", "trees"],
        predict: {
          question: "Some rules only repeat what others derive. Without them, the language…",
          options: ["shrinks", "stays the same", "grows"],
        },
      },
      {
        text: "It stays the same. Unfolding finds those rules: {rules} rules remain, and the sentence has {trees} trees.",
        session: run(johnAndMary, "basic", TO_THE_END, { ...parsing("John loves Mary"), restructure: ["unfold"] }),
        panels: ["restructuring", "trees"],
      },
    ],
  },
  {
    id: "recursion",
    title: "Recursion from two examples",
    steps: [
      {
        text: "This language repeats *a b* any number of times, then ends in *c*. The learner sees two examples, and will ask {left} questions.",
        session: run(abc, "basic", 0),
        panels: ["examples", "question"],
        predict: {
          question: "Can so few answers give a grammar for endlessly many sentences?",
          options: ["They can", "They cannot"],
        },
      },
      {
        text: "They can. *a b* and *a b a b* fit the same contexts, so they have one type. That type then occurs inside its own members, and its rules are recursive.",
        session: run(abc, "basic", TO_THE_END),
        panels: ["matrix", "grammar"],
        predict: {
          question: "Nobody was asked about *a b* five times and then *c*. The grammar…",
          options: ["accepts it", "rejects it"],
        },
      },
      {
        text: "It accepts it, with {trees} trees. Of the {answered} answers, {accepted} were yes, and they were enough.",
        session: run(abc, "basic", TO_THE_END, parsing("a b a b a b a b a b c")),
        panels: ["grammar", "trees"],
      },
    ],
  },
  {
    id: "saving",
    title: "Saving questions",
    steps: [
      {
        text: "The basic method asks {left} questions here. But once *Mary* is known to equal *John*, the context *_ loves Mary* tells nothing that *_ loves John* does not. The pruned method rewrites equals, and drops what repeats.",
        session: run(johnAndMary, "basic", 0),
        panels: ["question", "matrix"],
        predict: { question: "How many questions will the pruned method ask?" },
      },
      {
        text: "It asks {answered}, and saves {saved}. Drag the timeline back to see rows and columns leave.",
        session: run(johnAndMary, "pruned", TO_THE_END),
        panels: ["question", "matrix"],
        predict: {
          question: "*Mary* equals *John*, and *loves John* is wrong. Must *loves Mary* be asked?",
          options: ["It must", "It need not"],
        },
      },
      {
        text: "It need not. The graph method stores answers as paths, and an equation merges their states. A question that ends in an answered state is inferred. That leaves {answered} questions.",
        session: run(johnAndMary, "graph", TO_THE_END),
        panels: ["question", "graph"],
        predict: {
          question: "For a language with hundreds of contexts, the share saved will be…",
          options: ["smaller", "about the same", "much larger"],
        },
      },
      {
        text: "Much larger. On the thesis's third experiment the graph method asks {answered} questions, and saves {saved}.",
        session: run(telescope, "graph", TO_THE_END),
        panels: ["examples", "matrix"],
      },
    ],
  },
  {
    id: "failures",
    title: "When it goes wrong",
    steps: [
      {
        text: "EMILE only recombines what it has seen. Here the target grammar knows *John* and *Mary*, who love and walk, but there is only one example.",
        session: run(johnAndMary, "basic", 0, { examples: "John loves Mary" }),
        panels: ["examples", "question"],
        predict: {
          question: "If every answer is right, will the grammar be complete?",
          options: ["It will", "It will not"],
        },
      },
      {
        text: "It is not: {missing} sentences are missing, such as *{shortestMissing}*. No question can hold a word that no example has. Add a missing sentence as an example, and watch the figures.",
        session: run(johnAndMary, "basic", TO_THE_END, { examples: "John loves Mary" }),
        panels: ["examples", "evaluation"],
      },
      {
        text: "In this language *fish* is a noun, like *dogs*, and also a verb, like *swim*.",
        session: run(fish, "basic", 0),
        panels: ["examples", "question"],
        predict: {
          question: "Which type will *fish* get?",
          options: ["that of dogs", "that of swim", "both", "one of its own"],
        },
      },
      {
        text: "One of its own: it fits the contexts of both, so its column equals neither. Rules must then be repeated for it, and so small a language takes {rules}.",
        session: run(fish, "basic", TO_THE_END),
        panels: ["matrix", "grammar"],
      },
      {
        text: "An equation is only known to hold in the examples' contexts, yet the answer graph applies it everywhere. Here each inferred yes is checked by a question, and the grammar makes {extra} wrong sentences.",
        session: run(falseEquation, "graph", TO_THE_END),
        panels: ["graph", "evaluation"],
        predict: {
          question: "The thesis trusts an inferred yes. Can that go wrong, if every real answer is right?",
          options: ["It can", "It cannot"],
        },
      },
      {
        text: "It can. The grammar now makes *{shortestExtra}*, which is not in the language. That is why the graph method asks by default.",
        session: run(falseEquation, "graph", TO_THE_END, { trusting: true }),
        panels: ["graph", "evaluation"],
      },
    ],
  },
  {
    id: "guided",
    title: "From 300,000 questions to under 200",
    steps: [
      {
        text: "These examples of the thesis's third language give {contexts} contexts and {expressions} expressions. The basic method would ask {left} questions.",
        session: run(telescope, "basic", 0),
        panels: ["examples", "matrix"],
        predict: {
          question: "What share of them will be answered yes?",
          options: ["about half", "about a tenth", "under one in a hundred"],
        },
      },
      {
        text: "Just {accepted} of {answered}. The result has {rules} rules, and still misses {missing} sentences. The guided method, this project's extension, keeps a small grammar, and asks only about what a change to it would newly claim.",
        session: run(telescope, "basic", TO_THE_END),
        panels: ["matrix", "grammar"],
        predict: { question: "How many questions will the guided method ask?" },
      },
      {
        text: "It asks {answered}, and ends with {rules} rules that make {extra} wrong sentences. Nearly every cell is now predicted, not asked. It still misses {missing} sentences such as *{shortestMissing}*, whose verb no example has.",
        session: run(telescope, "guided", TO_THE_END),
        panels: ["matrix", "grammar"],
      },
    ],
  },
];
