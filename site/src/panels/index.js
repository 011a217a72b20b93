import { Answers } from "./answers.jsx";
import { Comparison } from "./comparison/comparison.jsx";
import { Evaluation } from "./evaluation/evaluation.jsx";
import { Examples } from "./examples.jsx";
import { Grammar } from "./grammar.jsx";
import { Graph } from "./graph/graph.jsx";
import { Matrix } from "./matrix/matrix.jsx";
import { Question } from "./question.jsx";
import { Restructuring } from "./restructuring/restructuring.jsx";
import { Trees } from "./trees/trees.jsx";

/** The panels, in the order that the data flows through them. */
export const panels = [
  { id: "examples", title: "Examples", Panel: Examples },
  { id: "question", title: "Question", Panel: Question },
  { id: "matrix", title: "Substitution matrix", Panel: Matrix },
  { id: "grammar", title: "Grammar", Panel: Grammar },
  { id: "graph", title: "Answer graph", Panel: Graph },
  { id: "trees", title: "Parse trees", Panel: Trees },
  { id: "answers", title: "Answers", Panel: Answers },
  { id: "evaluation", title: "Evaluation", Panel: Evaluation },
  { id: "restructuring", title: "Restructuring", Panel: Restructuring },
  { id: "comparison", title: "Compare methods", Panel: Comparison },
];
