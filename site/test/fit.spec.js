// What is drawn fits its panel and can be read, whatever the learner has found.
import { expect, test } from "./playground.js";

const boxesOf = (locator) => locator.evaluateAll((all) => all.map((e) => e.getBoundingClientRect().toJSON()));

/** The smallest type of a drawing, in pixels on the screen. */
const leastType = (drawing) =>
  drawing.locator("text").evaluateAll((texts) => {
    const scale = ({ a, b }) => Math.hypot(a, b);
    const written = texts.filter((text) => text.textContent);
    return Math.min(...written.map((t) => Number.parseFloat(getComputedStyle(t).fontSize) * scale(t.getScreenCTM())));
  });

for (const [device, viewport] of Object.entries({
  laptop: { width: 1280, height: 720 },
  "small laptop": { width: 1024, height: 600 },
  phone: { width: 390, height: 844 },
})) {
  test.describe(`on a ${device}`, () => {
    test.use({ viewport });

    test("a finished matrix fits, with its names clear of the cells", async ({ app, page }) => {
      await app.choose("Language", "experiment-3");
      await app.finish();
      const digest = page.locator(".digest");
      await expect(digest.locator(".cell-waiting")).toHaveCount(0);
      await expect(async () => {
        const hint = await page.locator("#matrix .panel-hint").textContent();
        const [names, [cells], [drawing], [room]] = await Promise.all(
          [".name", ".ground", "svg", ":scope"].map((part) => boxesOf(digest.locator(part))),
        );
        const omitted = Number(hint.match(/no room for (\d+)/)?.[1] ?? 0);
        expect(names.length + omitted).toBe(Number.parseInt(await app.size.textContent(), 10) + 1);
        expect(Math.min(...names.map(({ left }) => left))).toBeGreaterThanOrEqual(cells.right);
        expect(Math.max(...names.map(({ right }) => right))).toBeLessThanOrEqual(room.right + 1);
        expect(drawing.width).toBeLessThanOrEqual(room.width + 1);
        expect(drawing.height).toBeLessThanOrEqual(room.height + 1);
        expect(await leastType(digest)).toBeGreaterThanOrEqual(11);
      }).toPass({ timeout: 20_000 });
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("the timeline is at hand, and what an answer did is told in full", async ({ app, page }) => {
    await app.choose("Language", "experiment-3");
    await app.finish();
    const [timeline, outcome] = [page.getByRole("slider", { name: "Timeline" }), page.getByTestId("outcome")];
    await expect(timeline).toBeInViewport({ ratio: 1 });
    for (const at of [10, 20, 30]) {
      await app.after(() => timeline.fill(String(at)));
      await expect(outcome.locator("p")).toHaveCount(2);
      const isCut = (e) =>
        [e, ...e.children].some((p) => p.scrollWidth > p.clientWidth) || e.scrollHeight > e.clientHeight + 1;
      expect(await outcome.evaluate(isCut)).toBe(false);
    }
  });
});

test("the grammar scrolls to a pinned type by whole lines", async ({ app, page }) => {
  await app.choose("Language", "experiment-3");
  await app.finish();
  await expect(page.locator(".digest .cell-waiting")).toHaveCount(0);
  await page.locator(".digest .name").nth(12).click();
  const list = page.locator("#grammar .scrolls");
  await expect(list.locator(".lit").first()).toBeInViewport();
  for (const n of [2, 6]) {
    await page.locator(".digest .name").nth(n).click();
    await expect(list.locator(".lit").first()).toBeInViewport();
    const [[{ top }], lines] = await Promise.all([boxesOf(list), boxesOf(list.locator("li, .alternatives > *"))]);
    expect(lines.some((line) => Math.abs(line.top - top) < 1.5)).toBe(true);
  }
});

test("large type leaves the header one line high", async ({ app, page }) => {
  await page.locator("header summary").click();
  await page.getByLabel("Large type").check();
  const [[title], [share]] = await Promise.all([boxesOf(page.locator("h1")), boxesOf(app.button("Share"))]);
  expect(share.top).toBeLessThan(title.bottom);
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test("no label of the learned graph covers another", async ({ app, page }) => {
    await app.choose("Language", "swahili");
    await app.finish();
    const overlap = (a, b) =>
      a.left < b.right - 4 && b.left < a.right - 4 && a.top < b.bottom - 8 && b.top < a.bottom - 8;
    for (let at = (await app.count()) - 1; at > 0; at -= 4) {
      await app.after(() => page.getByRole("slider", { name: "Timeline" }).fill(String(at)));
      await expect(page.locator(".digest .cell-waiting")).toHaveCount(1);
      const texts = page.locator("#graph .diagram text:not(:empty)");
      await expect(texts.nth(3)).toBeAttached();
      const labels = await boxesOf(texts);
      expect(labels.filter((a, i) => labels.slice(0, i).some((b) => overlap(a, b)))).toEqual([]);
    }
  });
});
