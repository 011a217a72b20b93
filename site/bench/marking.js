// Marking a class: sixty hand-ins of each ready sheet, in the page and on the command line.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Playground, root } from "../test/playground.js";
import { ms } from "./figures.js";
import { emile, file, scratch } from "./native.js";

const examplesFor = {
  linguistics: "The dog barks\nThe dogs bark\nThe cat sleeps\nThe cats sleep",
  "formal-languages": "()\n(())\n()()",
};

const sessionFile = (name, exercise) =>
  file(name, JSON.stringify({ format: 2, words: "formal", method: "guided", examples: "", exercise }));

/** Right grammars take longest to mark. No two are spelled alike, so none is marked from memory. */
function solved(problem, work, student) {
  const answer = problem.kind === "context" ? "_" : `Top${student} -> S\n${problem.target}`;
  return problem.kind === "teach" ? { ...problem, work } : { ...problem, answer };
}

export async function* markingRows(browser, url) {
  for (const [name, examples] of Object.entries(examplesFor)) {
    const sheet = JSON.parse(readFileSync(join(root, "learner/course/sheets", `${name}.json`), "utf8"));
    const { words, target } = sheet.problems.find(({ kind }) => kind === "teach");
    const saved = join(scratch, `${name}-work.json`);
    emile(["learn", "--words", words, "--oracle-grammar", file("taught.cfg", target), "--save", saved, "-"], examples);
    const work = JSON.parse(readFileSync(saved, "utf8"));
    const handIns = Array.from({ length: 60 }, (_, i) =>
      sessionFile(`${i}.json`, { ...sheet, problems: sheet.problems.map((problem) => solved(problem, work, i)) }),
    );

    let start = performance.now();
    emile(["mark", "--target", sessionFile("key.json", sheet), ...handIns]);
    const native = performance.now() - start;

    const app = await new Playground(await browser.newPage()).open(url);
    await app.more("Mark hand-ins…");
    await app.page.getByLabel("Your sheet or grammar").fill(readFileSync(join(scratch, "key.json"), "utf8"));
    start = performance.now();
    await app.page.getByLabel("Files of hand-ins").setInputFiles(handIns);
    await app.page.getByText("60 hand-ins").waitFor({ timeout: 120_000 });
    yield [
      `marking 60 hand-ins of the sheet "${sheet.title}"`,
      `page ${ms(performance.now() - start)}, command line ${ms(native)}`,
    ];
    await app.page.close();
  }
}
