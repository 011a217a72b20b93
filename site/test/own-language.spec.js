import { expect, isJohnAndMary, test } from "./playground.js";

test.use({ begin: "./" });

test("the way to read words follows what is typed, until the user chooses", async ({ app }) => {
  const words = app.page.getByLabel("Words", { exact: true });
  await app.type("()\n(())\n()()");
  await expect(words).toHaveValue("characters");
  await expect(app.page.getByText("each character is read as a word")).toBeVisible();
  await expect(app.question).toBeVisible();

  await app.type("ni-na-ku-penda\nni-li-ku-ona");
  await expect(app.page.getByLabel("Hyphens part morphemes")).toBeChecked();
  await expect(app.region("Examples")).toContainText("Read as 2 examples, 6 words");

  await app.choose("Words", "formal");
  await app.type("ab\naabb");
  await expect(app.region("Examples")).toContainText("Read as 2 examples, 2 words");
  await expect(words).toHaveValue("formal");
});

test("sentences added to a demo leave its target and its answers behind", async ({ app }) => {
  await app.answer(isJohnAndMary, 3);
  await app.examples.focus();
  await app.type("John loves Mary\nthe cat sleeps\nJohn sees the cat\na dog walks");
  await expect(app.page.getByText("This is your own language now")).toBeVisible();
  await expect(app.answered).toHaveText("0 answered");
  await expect(app.examples).toBeFocused();
  await expect(app.page.getByText("Target grammar (optional)")).toBeVisible();
  await app.page.goBack();
  await expect(app.answered).toHaveText("3 answered");
});

test("a textbook's grammar shows how it was read, and a broken one gives no verdict", async ({ app }) => {
  await app.choose("Language", "new");
  await app.page.getByText("Target grammar (optional)").click();
  const target = app.page.getByLabel("Target grammar");
  await target.fill("S → aSb | ab");
  await expect(app.region("Examples")).toContainText("S → 'a' S 'b'");
  await app.button("Draw").click();
  await expect(app.examples).toHaveValue(/a a b b/);
  await app.finish();
  const evaluation = await app.tab("Evaluation");
  await expect(evaluation).toContainText(/No difference up to/);

  await target.fill("S → 'a' S 'b");
  await expect(evaluation).toContainText("has an error in line 1");
  await expect(evaluation).not.toContainText("No difference");
  await app.examples.fill("");
  await expect(app.region("Question")).not.toContainText("Finished");
});
