import { expect, test, testdata } from "./playground.js";

test("pasted prose shows its types, which follow the slider and can be checked", async ({ app, page, stranger }) => {
  await app.examples.fill(testdata("reader/text.txt"));
  const guesses = app.region("Guessed types");
  await expect(guesses.getByRole("listitem").filter({ hasText: "goat" }).first()).toContainText("the _");
  await expect(app.region("Examples")).toContainText("Read as 144 examples");
  await expect(app.region("Question")).toContainText("guesses from the text alone");

  const found = page.getByTestId("found");
  const usual = await found.textContent();
  await app.after(() => page.getByLabel("Evidence needed").fill("9"));
  await expect(found).not.toHaveText(usual);
  const other = await stranger(page.url());
  await expect(other.page.getByTestId("found")).toHaveText(await found.textContent());

  await app.button("Check these with me").click();
  await expect(app.question).toBeVisible();
  await app.button("Undo").click();
  await expect(guesses).toBeVisible();
});
