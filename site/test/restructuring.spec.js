import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

test("unfolding and folding take Experiment 2 from 19 rules to 14, with reasons", async ({ app, page }) => {
  await app.choose("Language", "experiment-2");
  await app.finish();
  const panel = await app.tab("Restructuring");
  const step = (name) => panel.getByRole("checkbox", { name: new RegExp(`^${name}`) });
  await step("Unfold").check();
  await step("Fold").check();
  await expect(panel.getByTestId("restructured")).toHaveText("19 rules before, 14 after.");
  await expect(app.size).toContainText("14 rules");
  await expect(panel.getByRole("table")).toContainText("it follows from other rules");
  expect((await new AxeBuilder({ page }).include("#restructuring").analyze()).violations).toEqual([]);

  await step("Generalise").check();
  await expect(step("Hierarchy")).toBeChecked();
  await expect(panel).toContainText("The language may have grown.");
  await step("Hierarchy").uncheck();
  await expect(step("Generalise")).not.toBeChecked();
});

test("the lattice is drawn, shares the selection, reads as text and is exported", async ({ app, page }) => {
  await app.type("John walks\nMary walks\nMary sings");
  await app.choose("Method", "basic");
  const panel = await app.tab("Restructuring");
  await expect(panel.locator(".edge")).toHaveCount(2);
  await panel.locator(".lattice-type", { hasText: "(sings)" }).click();
  await expect(panel.locator(".edge.lit")).toHaveCount(1);
  await expect(page.getByLabel("Why")).toContainText("sings fits 1 context");
  await page.keyboard.press("Escape");

  for (const [name, arrow] of [
    ["SVG", />sings<\/text>/],
    ["DOT", /n\d -> n\d/],
  ]) {
    await panel.getByText("Export").click();
    expect(String(await app.download(() => panel.getByRole("button", { name }).click()))).toMatch(arrow);
  }
  await app.choose("Show in restructuring", "text");
  await expect(panel.getByRole("list")).toContainText("sings fits 1 context; it can be replaced by");
  expect((await new AxeBuilder({ page }).include("#restructuring").analyze()).violations).toEqual([]);
});
