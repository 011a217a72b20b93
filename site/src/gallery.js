// The languages to start from. Their files are also the learner's test data.

import english from "../../learner/testdata/gallery/english.cfg";
import englishExamples from "../../learner/testdata/gallery/english.txt";
import swahili from "../../learner/testdata/gallery/swahili.cfg";
import swahiliExamples from "../../learner/testdata/gallery/swahili.txt";
import john from "../../learner/testdata/john-extended/target.cfg";
import readerGrammar from "../../learner/testdata/reader/grammar.cfg";
import reader from "../../learner/testdata/reader/text.txt";
import johnExamples from "../../learner/testdata/thesis/40-1.txt";
import adjectivesExamples from "../../learner/testdata/toy/adjectives/sample-1.txt";
import adjectives from "../../learner/testdata/toy/adjectives/target.cfg";
import agreementExamples from "../../learner/testdata/toy/agreement/sample-1.txt";
import agreement from "../../learner/testdata/toy/agreement/target.cfg";
import anbnExamples from "../../learner/testdata/toy/anbn/sample-1.txt";
import anbn from "../../learner/testdata/toy/anbn/target.cfg";
import arithmeticExamples from "../../learner/testdata/toy/arithmetic/sample-1.txt";
import arithmetic from "../../learner/testdata/toy/arithmetic/target.cfg";
import bracketsExamples from "../../learner/testdata/toy/brackets/sample-1.txt";
import brackets from "../../learner/testdata/toy/brackets/target.cfg";
import commandsExamples from "../../learner/testdata/toy/commands/sample-1.txt";
import commands from "../../learner/testdata/toy/commands/target.cfg";
import germanExamples from "../../learner/testdata/toy/german-cases/sample-1.txt";
import german from "../../learner/testdata/toy/german-cases/target.cfg";
import jsonExamples from "../../learner/testdata/toy/json/sample-1.txt";
import json from "../../learner/testdata/toy/json/target.cfg";
import palindromesExamples from "../../learner/testdata/toy/palindromes/sample-1.txt";
import palindromes from "../../learner/testdata/toy/palindromes/target.cfg";
import loopsExamples from "../../learner/testdata/toy/while/sample-1.txt";
import loops from "../../learner/testdata/toy/while/target.cfg";

/**
 * @param {string} id
 * @param {string} title
 * @param {string} method
 * @param {string} examples
 * @param {string} target
 * @param {string} [words]
 * @param {string[]} [markup]
 * @returns {{id: string, title: string, session: import("./types.js").Session}}
 */
const language = (id, title, method, examples, target, words = "formal", markup = undefined) => ({
  id,
  title,
  session: {
    format: 2,
    words,
    ...(markup && { markup }),
    method,
    examples: examples.trim(),
    target: target.trim(),
    steps: [],
  },
});

export const gallery = [
  language(
    "experiment-1",
    "Experiment 1: John loves Mary",
    "guided",
    "John loves Mary\nMary walks",
    "S -> N 'walks' | N 'loves' N\nN -> 'John' | 'Mary'",
  ),
  language("experiment-2", "Experiment 2: a b a b c", "graph", "a b c\na b a b c", "S -> 'a' 'b' 'c' | 'a' 'b' S"),
  language("experiment-3", "Experiment 3: John and the telescope", "guided", johnExamples, john),
  language("english", "Everyday English", "guided", englishExamples, english, "natural"),
  language("swahili", "Swahili verbs: a morphology problem", "guided", swahiliExamples, swahili, "natural", [
    "hyphens",
    "glosses",
  ]),
  language("adjectives", "Adjectives", "guided", adjectivesExamples, adjectives),
  language("agreement", "Number agreement", "guided", agreementExamples, agreement),
  language("german-cases", "German cases", "guided", germanExamples, german),
  language("commands", "Voice commands", "guided", commandsExamples, commands),
  language("reader", "A children's reader", "text", reader, readerGrammar, "prose"),
  language("anbn", "aⁿbⁿ", "guided", anbnExamples, anbn),
  language("palindromes", "Palindromes", "guided", palindromesExamples, palindromes),
  language("brackets", "Brackets", "guided", bracketsExamples, brackets),
  language("arithmetic", "Arithmetic", "guided", arithmeticExamples, arithmetic),
  language("json", "JSON", "guided", jsonExamples, json),
  language("while", "While programs", "guided", loopsExamples, loops),
];
