import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

const panel = (app) => app.region("Substitution matrix");
const picture = (app) =>
  panel(app)
    .locator("canvas")
    .evaluate((canvas) => canvas.toDataURL());

async function exported(app, format) {
  await panel(app).getByText("Export").click();
  return String(await app.download(() => app.button(`Matrix as ${format}`).click()));
}

/** Clicks the bottom right cell of a matrix that is wholly in view. */
async function clickLastCell(app) {
  const canvas = panel(app).locator("canvas");
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width - 15, y: height - 12 } });
  return app.page.getByRole("dialog", { name: "Cell" });
}

test("a cell can be answered, and its answer changed", async ({ app }) => {
  await app.choose("Method", "basic");
  await expect(panel(app)).toContainText("8 contexts × 8 expressions");
  await app.after(() => panel(app).getByLabel("Reordered").uncheck());
  const cell = await clickLastCell(app);
  await expect(cell).toContainText("Mary John loves Mary");
  await expect(app.page.getByLabel("Why", { exact: true })).toContainText("Mary John loves Mary");
  await app.after(() => cell.getByRole("button", { name: "Yes" }).click());
  await expect(cell).toHaveCount(0);
  expect(await exported(app, "CSV")).toMatch(/"Mary _",.*,answered yes\r\n$/);

  await expect(await clickLastCell(app)).toContainText("Answered yes");
  await app.after(() => app.page.keyboard.press("n"));
  expect(await exported(app, "CSV")).toMatch(/"Mary _",.*,answered no\r\n$/);
  expect(await app.count()).toBe(1);
});

test("the table shows blocks and rewriting, and works by keyboard", async ({ app }) => {
  await app.finish();
  await panel(app).locator("canvas").press("Enter");
  const [table, focused] = [panel(app).getByRole("grid"), app.page.locator(":focus")];
  await expect(focused).toContainText("example, in block A");
  await expect(table.getByRole("rowheader").last()).toHaveText("Mary _ → John _ (dropped)");
  await app.page.keyboard.press("Enter");
  await expect(app.page.getByRole("dialog", { name: "Cell" })).toContainText("This is an example");
  const { violations } = await new AxeBuilder({ page: app.page }).include("#matrix").analyze();
  expect(violations).toEqual([]);
  await app.page.keyboard.press("Escape");
  await app.page.keyboard.press("ArrowUp");
  await expect(focused).toHaveText("John A");
  await app.page.keyboard.press("Enter");
  await expect(app.page.getByLabel("Why", { exact: true })).toContainText("John fits");
  await panel(app).getByText("View").click();
  await panel(app).getByLabel("Contexts with slashes").check();
  await expect(table).toContainText("John loves \\ S");
});

test("a large matrix pans and zooms, and the wheel still scrolls the page", async ({ app }) => {
  await app.choose("Language", "experiment-3");
  await app.choose("Method", "basic");
  await expect(panel(app)).toContainText("745 contexts × 526 expressions");
  await app.after(() => app.button("Whole").click());
  await app.page.setViewportSize({ width: 1000, height: 560 });
  const canvas = panel(app).locator("canvas");
  await canvas.hover();
  await app.page.mouse.wheel(0, 50);
  await app.page.waitForFunction(() => scrollY > 0);
  for (const move of [() => canvas.press("End"), () => app.button("Fit the whole matrix").click()]) {
    const before = await picture(app);
    await move();
    await expect.poll(() => picture(app)).not.toBe(before);
  }
  expect(await exported(app, "SVG")).toContain("745 contexts × 526 expressions");
});

test("a large matrix opens as its blocks, and any cell of the whole can be found", async ({ app, page }) => {
  await app.choose("Language", "experiment-3");
  await expect(panel(app).locator(".digest .cell-waiting")).toHaveCount(1);
  await app.finish();
  const types = Number.parseInt(await app.size.textContent(), 10);
  await expect(panel(app).locator(".block")).toHaveCount(types + 1);
  expect(
    await panel(app)
      .locator(".digest")
      .evaluate((box) => box.scrollHeight - box.clientHeight),
  ).toBe(0);

  await panel(app).locator(".block .name").last().click();
  await expect(page.getByLabel("Why", { exact: true })).toContainText("a whole sentence");
  await panel(app)
    .locator(".ground")
    .click({ position: { x: 4, y: 4 } });
  await expect(page.getByRole("dialog", { name: "Cell" })).toBeVisible();
  await page.keyboard.press("Escape");

  await app.after(() => app.button("Whole").click());
  await page.getByLabel("Search the matrix").fill("[the girl] walks");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Cell" }).locator("mark")).toHaveText("the girl");
});
