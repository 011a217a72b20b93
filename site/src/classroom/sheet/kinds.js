import formalLanguages from "../../../../learner/course/sheets/formal-languages.json";
import linguistics from "../../../../learner/course/sheets/linguistics.json";

/** The kinds of problem, by their names in a session. @type {Record<string, string>} */
export const kinds = {
  teach: "Teach the learner",
  write: "Write the grammar",
  context: "Find a context",
  guess: "Guess the language",
};

/** @type {{subject: string, sheet: import("../../types.js").Exercise}[]} */
export const readySheets = [
  { subject: "linguistics", sheet: linguistics },
  { subject: "formal languages", sheet: formalLanguages },
];
