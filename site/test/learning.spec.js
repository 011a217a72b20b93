import { emile, expect, isJohnAndMary, test, testdata } from "./playground.js";

const trees = (app) => app.page.getByTestId("trees");

test("Experiment 1, by clicking", async ({ app }) => {
  await app.choose("Method", "basic");
  await expect(app.region("Examples")).toContainText("This takes 44 questions");
  await expect(app.region("Substitution matrix")).toContainText("8 contexts × 8 expressions");
  await expect(app.region("Grammar")).toContainText("provisional");
  await app.answer(isJohnAndMary);
  await expect(app.answered).toHaveText("44 answered");
  await expect(app.size).toHaveText("5 types, 12 rules.");
  await expect(trees(app)).toHaveText("5 trees");

  await app.button("Rename A").click();
  await app.page.getByLabel("New name for A").fill("B");
  await app.button("Rename").click();
  await expect(app.page.getByRole("alert")).toContainText("B is taken");
  await app.page.getByLabel("New name for A").fill("NP");
  await app.button("Rename").click();
  await expect(app.region("Grammar")).toContainText("NP → John");
  await expect(app.region("Parse trees")).toContainText("NP");
});

test("Experiment 2, against its target", async ({ app }) => {
  await app.choose("Language", "experiment-2");
  await app.finish();
  await expect(app.answered).toHaveText("73 answered");
  await app.choose("Method", "basic");
  await expect(app.answered).toHaveText("99 answered");
  await expect(app.size).toHaveText("7 types, 23 rules.");
  await expect(app.region("Substitution matrix")).toContainText("15 contexts × 12 expressions");
  for (const [i, count] of [4, 17, 69, 313].entries()) {
    await app.page.getByLabel("Sentence to parse").fill(`${"a b ".repeat(i + 1)}c`);
    await expect(trees(app)).toHaveText(`${count} trees`);
  }
});

test("Experiment 3 finishes with the basic method", async ({ app }) => {
  await app.choose("Language", "experiment-3");
  await app.choose("Method", "basic");
  await app.finish();
  await expect(app.answered).toHaveText("307167 answered");
  await expect(app.size).toHaveText("138 types, 1,474 rules.");
});

test("German cases, by clicking", async ({ app }) => {
  const grammar = testdata("toy/german-cases/target.cfg");
  const pattern = (symbol) => (symbol.startsWith("'") ? symbol.slice(1, -1) : `(${expand(symbol)})`);
  const expand = (name) =>
    new RegExp(`^${name} -> (.*)$`, "m")
      .exec(grammar)[1]
      .split(" | ")
      .map((right) => right.split(" ").map(pattern).join(" "))
      .join("|");
  const german = new RegExp(`^${pattern("S")}$`);
  await app.choose("Language", "german-cases");
  await app.answer((sentence) => german.test(sentence));
  await app.tab("Evaluation");
  await expect(app.region("Evaluation")).toContainText(/no difference|exactly/i);
});

test("a slip is asked about again, with the reason, and only the user changes it", async ({ app }) => {
  await app.choose("Method", "guided");
  await app.tab("Answers");
  const doubt = app.region("Question").getByText("You said no.");
  let slipped = "";
  while (!(await doubt.count())) {
    const sentence = await app.question.textContent();
    if (!slipped && isJohnAndMary(sentence)) slipped = sentence;
    await app.answer(() => isJohnAndMary(sentence) && sentence !== slipped, 1);
  }
  await expect(app.question).toHaveText(slipped);
  expect((await app.region("Question").textContent()).match(/You said no/g)).toHaveLength(1);
  await expect(app.page.getByLabel(`Answer for ${slipped}`, { exact: true })).toHaveValue("no");
  await app.answer(isJohnAndMary);
  await expect(app.page.getByLabel(`Answer for ${slipped}`, { exact: true })).toHaveValue("yes");
  await expect(app.size).toHaveText("1 type, 4 rules.");
});

test("the target steps, plays and pauses, and a person takes over", async ({ app }) => {
  await app.after(() => app.button("Step").click());
  expect(await app.count()).toBe(1);
  await app.button("Play").click();
  await expect.poll(() => app.count()).toBeGreaterThan(2);
  await app.button("Pause").click();
  await app.page.waitForTimeout(700);
  const paused = await app.count();
  await app.answer(isJohnAndMary, 1);
  expect(await app.count()).toBe(paused + 1);
});

test("several questions are answered at once", async ({ app }) => {
  await app.tab("Answers");
  await app.button("Answer several…").click();
  await app.page.getByRole("checkbox", { name: "John walks", exact: true }).check();
  await app.page.getByRole("button", { name: /^Answer \d+ questions/ }).click();
  await expect(app.page.getByLabel("Answer for John walks", { exact: true })).toHaveValue("yes");
  await expect(app.page.getByLabel("Answer for John", { exact: true })).toHaveValue("no");
});

test("one's own language is read as people type it", async ({ app }) => {
  await app.choose("Method", "guided");
  await app.type("The cat sleeps.\r\n\r\n  A\u00a0dog sees\tthe cat!\nthe cat sleeps\n*Cat the sleeps");
  await expect(app.region("Examples")).toContainText("Read as 2 examples, 6 words");
  await app.answer((s) => /^(the|a) (cat|dog) (sleeps|sees (the|a) (cat|dog))$/.test(s));
  const grammar = emile(["replay", app.page.url()]);
  expect(grammar).toMatch(/'the' \| 'a'|'a' \| 'the'/);
});

test("examples are drawn from a textbook grammar, which names what they do not show", async ({ app }) => {
  await app.choose("Language", "new");
  await app.page.getByText("Target grammar (optional)").click();
  await app.page.getByLabel("Target grammar").fill("S → a S | b | c | d\nX → y");
  await app.page.getByRole("spinbutton", { name: "examples" }).fill("2");
  await app.button("Draw").click();
  await expect(app.region("Examples")).toContainText("Read as 2 examples");
  await expect(app.region("Examples")).toContainText("X is unreachable");
  await expect(app.region("Examples")).toContainText("No example shows these rules");
});

test("faults are placed, and lose no answer", async ({ app }) => {
  await app.answer(isJohnAndMary, 3);
  await app.page.getByText("Target grammar", { exact: true }).first().click();
  await app.page.getByLabel("Target grammar").fill("S -> N 'walks'\nN -> 'John");
  await expect(app.page.getByRole("alert")).toContainText("Line 2, column 6");
  await app.type(`John loves Mary\n${"very ".repeat(61)}`);
  await expect(app.page.getByRole("alert").first()).toContainText("61 words, over the limit of 60");
  await app.type("John loves Mary\nMary walks");
  expect(await app.count()).toBe(3);
});

test("a file from Notepad opens", async ({ app }) => {
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.button("Open…").click()]);
  const buffer = Buffer.from("\ufeffZoe\u0308 läuft\r\nZoë läuft\r\n", "utf16le");
  await chooser.setFiles({ name: "sample.txt", mimeType: "text/plain", buffer });
  await expect(app.region("Examples")).toContainText("Read as 1 example, 2 words");
});

test("markup in a word stays text", async ({ app }) => {
  await app.type("<b>x</b> <img/src=x> S\n-> | S");
  await app.choose("Words", "formal");
  await expect(app.region("Grammar")).toContainText("<img/src=x>");
  await expect(app.page.locator("main img, main b")).toHaveCount(0);
});

test("a rule leads to its type, its cells and the context that tells two types apart", async ({ app }) => {
  await app.finish();
  await app.region("Grammar").getByRole("button", { name: "A → John" }).click();
  const why = app.page.getByRole("complementary", { name: "Why" });
  await expect(why.getByLabel("Answer for John loves John")).toHaveValue("yes");
  await why.getByLabel("Tell it from").selectOption("loves");
  await expect(why.getByLabel("Answer for loves walks")).toHaveValue("no");
  await app.page.keyboard.press("Escape");
  await expect(why).toHaveCount(0);
});
