import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

test("missing and extra sentences teach the learner with one click", async ({ app, page }) => {
  const verdict = page.getByTestId("verdict");
  await app.choose("Method", "guided");
  await app.type("John loves Mary\nMary walks\nMary loves");
  await app.tab("Evaluation");
  await expect(page.getByTestId("extra")).toContainText("Mary loves");
  expect((await new AxeBuilder({ page }).include("#evaluation").analyze()).violations).toEqual([]);
  await app.button("Make an example").first().click();
  await expect(app.examples).toHaveValue(/John walks$/);
  await expect(page.getByTestId("missing")).not.toContainText("John walks");
  await expect(verdict).toContainText("Counting every sentence");
  await app.button("Mark wrong").first().click();
  await expect(app.answered).toHaveText(/^1\b/);
});

test("an infinite language is compared up to a stated length", async ({ app, page }) => {
  await app.choose("Language", "experiment-2");
  await app.finish();
  await app.tab("Evaluation");
  await expect(page.getByTestId("verdict")).toContainText("No difference up to 20 words");
  await app.choose("Language", "new");
  await expect(await app.tab("Evaluation")).toContainText("There is no target grammar");
});
