// Each kind of work at its usual size, and at ten times that. Memory is all that was allocated.
import { mb, ms, times } from "./figures.js";
import { benchmarks } from "./native.js";

const methods = ["basic", "pruned", "graph", "guided"];

const suites = [
  ["session", "Run", methods.map((m) => [`\`${m}\`, 30 examples`, `Run/${m}/30`, `Run/${m}/300`])],
  [
    "parser",
    "GeneratedGrammar/load|LongSentence/(left|ambiguous)",
    [
      ["loading 3,000 rules", "GeneratedGrammar/load/rules=3000", "GeneratedGrammar/load/rules=30000"],
      ["parsing 30 words, `S -> S a`", "LongSentence/left/words=30", "LongSentence/left/words=300"],
      ["parsing 30 words, `S -> S S`", "LongSentence/ambiguous/words=30", "LongSentence/ambiguous/words=300"],
    ],
  ],
  ["link", "Encode", [["a link of 200 answers", "Encode/usual", "Encode/tenfold"]]],
  [
    "view/matrix",
    "View/basic",
    [
      ["reordering 745 × 526 cells (then 18 × as many)", "View/basic/745x526/order", "View/basic/3538x2034/order"],
      ["a view of all those cells", "View/basic/745x526/overview", "View/basic/3538x2034/overview"],
    ],
  ],
  ["view/graph", "Scene/basic", [["a view of the graph of 30,000 answers", "Scene/basic/30000", "Scene/basic/300000"]]],
];

const cost = (result) =>
  [
    ms(result.ms),
    mb(result.mb),
    ...(result.questions ? [`${result.questions.toLocaleString("en")} questions`] : []),
  ].join(", ");

export function* growthRows() {
  for (const [folder, pattern, rows] of suites) {
    const results = benchmarks(folder, pattern);
    for (const [work, usual, tenfold] of rows) {
      yield [work, cost(results[usual]), cost(results[tenfold]), times(results[tenfold].ms / results[usual].ms)];
    }
  }
}
