import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

test("the methods are set side by side, until the examples change", async ({ app, page }) => {
  const panel = await app.tab("Compare", "Compare methods");
  await app.button("Run all methods").click();
  const basic = panel.getByRole("row", { name: /^basic/ }).getByRole("cell");
  await expect(basic).toHaveText(["8", "8", "44", "5", "12", "0%", "0%", /\d/]);
  await expect(panel.locator("polyline")).toHaveCount(5);
  await expect(app.answered).toHaveText(/^0/);
  expect((await new AxeBuilder({ page }).include("#comparison").analyze()).violations).toEqual([]);
  await app.type("John walks");
  await expect(panel).toContainText("Out of date");
});

test("a long comparison lets answers through, and can be stopped", async ({ app, page }) => {
  await app.choose("Language", "json");
  await app.tab("Compare");
  await app.button("Run all methods").click();
  await app.answer(() => true, 1);
  await app.button("Stop comparing").click();
  await expect(app.button("Run all methods")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
});
