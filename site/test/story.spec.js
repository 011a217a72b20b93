import { expect, isJohnAndMary, test } from "./playground.js";

test("each answer says what came of it, and the log and Why lead back to it", async ({ app, page }) => {
  const outcome = page.getByTestId("outcome");
  while ((await app.question.textContent()) !== "John walks") await app.answer(isJohnAndMary, 1);
  await expect(page.getByTestId("testing")).toContainText("Testing");
  await app.answer(isJohnAndMary, 1);
  const answered = await app.count();
  await expect(outcome.locator("ins")).toContainText("S → A D");
  await expect(app.region("Grammar").locator(".added")).toHaveText("S → A D");

  await expect(app.region("Question")).toContainText("Is this a sentence?");
  await app.finish();
  await expect(app.region("Question")).not.toContainText("Is this a sentence?");
  const log = await app.tab("Log");
  await expect(log).toContainText("Kept");
  await expect(log).toContainText("Refuted");
  await app.button("Earlier…").click();
  await app.after(() => log.getByRole("button", { name: new RegExp(`^Answer ${answered} `) }).click());
  await expect(outcome).toContainText("Yes to John walks.");
  await app.region("Grammar").locator(".added").click();
  await expect(page.getByLabel("Why", { exact: true })).toContainText(`It arose with answer ${answered}`);
});

test.describe("on a first visit", () => {
  test.use({ begin: "./" });

  test("the question, the grammar and the three views share one screen", async ({ app, page }) => {
    await expect(page.getByLabel("Method", { exact: true })).toHaveValue("guided");
    for (const name of ["Examples", "Question", "Grammar", "Substitution matrix", "Answer graph", "Parse trees"]) {
      await expect(app.region(name)).toBeInViewport({ ratio: 1 });
    }
  });

  test("full screen keeps the focus, and shows the waiting question", async ({ app, page }) => {
    await app.after(() => app.button("Full screen: Answer graph").click());
    for (let i = 0; i < 15; i++) {
      await page.keyboard.press("Tab");
      await expect(page.locator("#graph :focus")).toHaveCount(1);
    }
    await app.button(`Waiting: ${await app.question.textContent()}`).click();
    await expect(app.button("Yes")).toBeFocused();
  });
});

test("a frame answers the words that it shows, and no others", async ({ app, page }) => {
  await app.choose("Language", "english");
  const frame = await app.untilFrame();
  const before = await app.count();
  const sentences = await frame.locator("label").evaluateAll((labels) => labels.map(({ title }) => title));
  expect(sentences[0]).toBe(await app.question.textContent());
  await frame.getByRole("checkbox").last().check();
  await app.after(() => frame.getByRole("button").click());
  expect(await app.count()).toBe(before + sentences.length);
  await app.tab("Answers");
  for (const sentence of sentences) {
    const answer = page.getByLabel(`Answer for ${sentence}`, { exact: true });
    await expect(answer).toHaveValue(sentence === sentences.at(-1) ? "yes" : "no");
  }
});
