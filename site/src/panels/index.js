import { Answers } from "./answers.jsx";
import { Comparison } from "./comparison/comparison.jsx";
import { Evaluation } from "./evaluation/evaluation.jsx";
import { Examples } from "./examples.jsx";
import { Grammar } from "./grammar.jsx";
import { Graph } from "./graph/graph.jsx";
import { Log } from "./log.jsx";
import { Matrix } from "./matrix/matrix.jsx";
import { Question } from "./question/question.jsx";
import { Restructuring } from "./restructuring/restructuring.jsx";
import { Trees } from "./trees/trees.jsx";

/**
 * The panels, in the order that the data flows through them. Links hold their ids.
 * `tab` is a panel's short name, and `extra` puts it behind that tab on any screen.
 * @type {{id: string, title: string, tab: string, extra?: boolean, Panel: import("preact").FunctionComponent}[]}
 */
export const panels = [
  { id: "examples", title: "Examples", tab: "Examples", Panel: Examples },
  { id: "question", title: "Question", tab: "Question", Panel: Question },
  { id: "matrix", title: "Substitution matrix", tab: "Matrix", Panel: Matrix },
  { id: "grammar", title: "Grammar", tab: "Grammar", Panel: Grammar },
  { id: "graph", title: "Answer graph", tab: "Graph", Panel: Graph },
  { id: "trees", title: "Parse trees", tab: "Trees", Panel: Trees },
  { id: "log", title: "Log", tab: "Log", extra: true, Panel: Log },
  { id: "answers", title: "Answers", tab: "Answers", extra: true, Panel: Answers },
  { id: "evaluation", title: "Evaluation", tab: "Evaluation", extra: true, Panel: Evaluation },
  { id: "restructuring", title: "Restructuring", tab: "Restructuring", extra: true, Panel: Restructuring },
  { id: "comparison", title: "Compare methods", tab: "Compare", extra: true, Panel: Comparison },
];
