import Axe from "@axe-core/playwright";
import { expect, isJohnAndMary, test } from "./playground.js";

async function expectAccessible(app, when) {
  await expect(app.size).toBeVisible();
  await app.page.waitForTimeout(800);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new Axe({ page: app.page }).withTags(tags).analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => [id, ...nodes.slice(0, 3).map((node) => node.html)]),
      when,
    )
    .toEqual([]);
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in ${colorScheme} colours`, async ({ app }) => {
    await app.page.emulateMedia({ colorScheme });
    await expectAccessible(app, "on the first screen");
    await app.answer(isJohnAndMary, 14);
    await expectAccessible(app, "in mid-run");
    await app.finish();
    await app.tab("Evaluation");
    await expectAccessible(app, "at the end");
    await app.choose("Language", "english");
    await app.untilFrame();
    await app.tab("Graph, trees");
    await expectAccessible(app, "with a frame, blocks and the learned graph");
    await app.tab("Log");
    await app.region("Grammar").locator(".alternatives button").first().click();
    await expectAccessible(app, "with the log and Why");
    await app.button("Lessons").click();
    await app.page.getByRole("button", { name: "From types to rules" }).click();
    await expectAccessible(app, "in a lesson");
  });
}

test("Experiment 1 by keyboard alone, with no key firing while one types", async ({ app }) => {
  const { keyboard } = app.page;
  while (!(await app.examples.evaluate((area) => area === document.activeElement))) await keyboard.press("Tab");
  await keyboard.press("End");
  await keyboard.type("yn");
  await keyboard.press("Backspace");
  await keyboard.press("Backspace");
  expect(await app.count()).toBe(0);
  while (!(await app.button("Yes").evaluate((button) => button === document.activeElement)))
    await keyboard.press("Tab");
  await expect(app.page.locator("[aria-live=polite]", { has: app.question })).toHaveCount(1);
  await app.answer(isJohnAndMary, Infinity, (name) => keyboard.press(name === "Yes" ? "Enter" : "n"));
  await expect(app.size).toHaveText("5 types, 11 rules.");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("Experiment 1 by touch, with no sideways scrolling", async ({ app }) => {
    const places = new Set();
    await app.answer(isJohnAndMary, Infinity, async (name) => {
      places.add(JSON.stringify(await app.button("Yes").boundingBox()));
      expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await app.page.waitForTimeout(320); // or it would be the second half of a double tap
      await app.button(name).tap();
    });
    await expect(app.size).toHaveText("5 types, 11 rules.");
    expect(places.size).toBe(1);
  });
});
