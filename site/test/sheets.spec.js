import { mkdirSync, writeFileSync } from "node:fs";
import { emile, expect, isJohnAndMary, test, testdata } from "./playground.js";

const anbn = "S -> a S b | a b";

const verdictOf = (app) => app.page.getByTestId("exercise-verdict");
const problemTab = (app, number) =>
  app.page
    .getByRole("navigation", { name: "Problems" })
    .getByRole("button")
    .nth(number - 1);

/** The link in the open dialog, which is then closed. */
async function takeLink(app) {
  const link = await app.page.getByLabel("Link", { exact: true }).inputValue();
  await app.button("Close").click();
  return link;
}

async function addProblem(app, kind, fields) {
  await app.button(kind).click();
  const problem = app.page.getByRole("region", { name: /^Problem/ }).last();
  for (const [label, value] of Object.entries(fields)) await problem.getByLabel(label).fill(value);
  return problem;
}

async function check(app, label, answer, verdict) {
  await app.page.getByLabel(label, { exact: true }).fill(answer);
  await expect(verdictOf(app)).toBeEmpty();
  await app.page.getByRole("button", { name: /^Check my/ }).click();
  await expect(verdictOf(app)).toContainText(verdict);
}

async function handIn(app, name) {
  await app.button("Hand in…").click();
  await app.page.getByLabel("Your name").fill(name);
  await app.button("Make the link").click();
  return takeLink(app);
}

test("each kind of problem is set, solved, handed in and marked", async ({ app, stranger }, { outputDir }) => {
  await app.more("Set an exercise…");
  await app.page.getByLabel("Title of the sheet").fill("Week 1");
  const teach = app.region("Problem 1");
  await teach.getByLabel("Starting examples").fill("John loves");
  await app.button("Make the link").click();
  await expect(app.page.getByRole("alert")).toContainText("Problem 1 cannot be set yet. Line 1: the grammar rejects");
  await teach.getByLabel("Starting examples").fill("John loves Mary");
  await expect(teach).toContainText("Students must add examples");
  await addProblem(app, "Write the grammar", { Task: "As many b as a.", Grammar: anbn });
  const context = await addProblem(app, "Find a context", {
    Grammar: anbn,
    "Expression 1": "a",
    "Expression 2": "a a b",
  });
  await context.getByLabel("Expression 2").fill("a a");
  await expect(context).toContainText("A shortest answer is _ b");
  await addProblem(app, "Guess the language", { Grammar: "S -> a S | b", "Most questions": "2" });
  await app.button("Preview as a student").click();
  await expect(app.page.getByRole("heading", { name: "Week 1" })).toBeVisible();
  await app.button("Back to setting it").click();
  await app.button("Make the link").click();
  const set = await takeLink(app);

  const student = await stranger(app.page.url());
  await student.page.goto(set);
  await expect(student.page.getByRole("region")).toHaveCount(3);
  await student.more("Set an exercise…");
  await expect(student.page.getByLabel("Grammar of the language")).toBeEmpty();
  await student.button("Close").click();
  await student.answer(isJohnAndMary);
  await expect(verdictOf(student)).toContainText(/Not yet.*misses \w+ walks/);
  const early = await handIn(student, "=Early");
  await student.type("John loves Mary\nMary walks");
  await student.question.waitFor();
  await student.answer(isJohnAndMary);
  await expect(verdictOf(student)).toContainText(`Solved with ${await student.count()} answers`);

  await problemTab(student, 2).click();
  await check(student, "Rules", "S -> a S b | ε", "makes ε, which is not in the language");
  await check(student, "Rules", "S -> a T\nT -> b | S b", "Solved. No difference up to 20 words");
  await problemTab(student, 3).click();
  await check(student, "Context", "b _", "Neither b a nor b a a is a sentence");
  await check(student, "Context", "_ b b", "Solved");
  await problemTab(student, 4).click();
  for (const [sentence, reply] of [
    ["c", "c is not a word"],
    ["a b", "Yes"],
    ["a  b", "does not count"],
    ["b a", "No"],
  ]) {
    await student.page.getByLabel("Is this a sentence?").fill(sentence);
    await student.button("Ask").click();
    await expect(student.page.getByTestId("membership")).toContainText(reply);
  }
  await expect(student.button("Ask")).toBeDisabled();
  await check(student, "Rules", "S -> b | a S", "Solved with 2 questions");
  await student.page.reload();
  await expect(student.page.getByRole("img", { name: "solved", exact: true })).toHaveCount(4);
  await problemTab(student, 1).click();
  await student.page.locator(".timeline input").fill("1");
  const solved = await handIn(student, "Zoë");
  expect(emile(["parse", "-", save(outputDir, "one", "John walks")], emile(["replay", solved]))).toMatch(/^[1-9]/);

  const links = [solved, early, `Cut: ${solved.slice(0, -9)}`].join("\n");
  await app.more("Mark hand-ins…");
  await app.page.getByLabel("Links of hand-ins").fill(links);
  await expect(app.page.getByTestId("marked")).toHaveText("3 hand-ins: 1 right, 1 wrong, 1 unreadable.");
  await expect(app.page.getByRole("row")).toContainText([
    /Name/,
    /Zoë.*4 of 4/,
    /=Early.*0 of 4.*misses/,
    /Cut.*cut short/,
  ]);
  const csv = String(await app.download(() => app.button("Save as CSV").click()));
  const printed = emile(["mark", "--target", set, save(outputDir, "pasted", links)]);
  expect(csv).toBe(`\ufeff${printed.replaceAll(`${outputDir}/`, "")}`);
  await app.button("=Early").click();
  await expect(verdictOf(app)).toContainText("Not yet");
  await app.button("Back to the marks").click();
  await expect(app.page.getByTestId("marked")).toBeVisible();
});

function save(folder, name, text) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${name}`, text);
  return `${folder}/${name}`;
}

test("hand-ins of the first release are marked, by the teacher's grammar", async ({ app }) => {
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await app.more("Mark hand-ins…");
  await app.page.getByLabel("Your sheet or grammar").fill("S -> N walks | N loves N\nN -> John | Mary");
  await app.page
    .getByLabel("Files of hand-ins")
    .setInputFiles([
      file(
        "class.csv",
        `Full name,Online text\nFirst,"<p>${testdata("format-1/experiment-1.link").trim()}</p>"\nAbsent,`,
      ),
      file("German.json", testdata("format-1/everything.json")),
    ]);
  await expect(app.page.getByRole("row")).toContainText([
    /Name/,
    /First.*✓ right/,
    /Absent.*no link/,
    /German.*✗ wrong.*not as you set it/,
  ]);
  await app.button("German").click();
  await expect(app.page.getByRole("heading", { name: "Wer liebt <wen>?" })).toBeVisible();
  await expect(verdictOf(app)).toContainText("Not yet");
});
