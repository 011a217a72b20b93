import AxeBuilder from "@axe-core/playwright";
import { expect, test, testdata } from "./playground.js";

const parse = (app, sentence) => app.page.getByLabel("Sentence to parse").fill(sentence);

async function exported(app, item) {
  await app.region("Parse trees").locator("summary").click();
  return app.download(() => app.button(item).click());
}

test("a sentence's trees are counted, ranked, selected and shared", async ({ app, page, stranger }) => {
  const panel = app.region("Parse trees");
  await app.choose("Method", "basic");
  await app.finish();
  await parse(app, "Mary loves John");
  await expect(panel.locator(".tree-word")).toHaveText(["Mary", "loves", "John"]);
  await expect(page.getByTestId("trees")).toHaveText("5 trees");
  await expect(panel).toContainText("Likeliest: probability");
  await panel.locator(".tree-type").first().hover();
  await expect(app.region("Grammar").locator("button.lit")).toHaveText("S → A B A");

  await app.after(() => app.button("Next tree").click());
  await expect(panel).toContainText("Probability");
  const other = await stranger(page.url());
  await expect(other.page.getByLabel("Tree number")).toHaveValue("2");

  await panel.getByLabel("As text").check();
  await expect(panel.getByRole("listitem").first()).toContainText("covers Mary loves John");
  expect((await new AxeBuilder({ page }).include("#trees").analyze()).violations).toEqual([]);
});

test("a rejected sentence is explained, and can become an example", async ({ app, page }) => {
  await parse(app, "John loves Sue");
  await expect(app.region("Parse trees")).toContainText("stops at word 3");
  await expect(app.region("Parse trees")).toContainText("no example has: Sue");
  await app.button("Add as example").click();
  await expect(app.examples).toHaveValue(/John loves Sue$/);
  await expect(page.getByTestId("trees")).toHaveText(/^[1-9]/);
});

test("words stay text in exports, and right-to-left trees are mirrored", async ({ app, page }) => {
  const words = ["שלום", "</text><script>", "a]\\x{\u0001b"];
  await app.type(words.join(" "));
  const drawn = app.region("Parse trees").locator(".tree-word");
  await expect(drawn.first()).toHaveText("שלום");
  const boxes = await drawn.evaluateAll((all) => all.map((word) => word.getBoundingClientRect().toJSON()));
  expect(boxes[0].left).toBeGreaterThan(boxes[1].right);
  expect(boxes[1].left).toBeGreaterThan(boxes[2].right);

  const svg = String(await exported(app, "Tree as SVG"));
  const texts = await page.evaluate((source) => {
    const file = new DOMParser().parseFromString(source, "image/svg+xml");
    return [...file.querySelectorAll("text, script, parsererror")].map((element) => element.textContent);
  }, svg);
  expect(texts).toContain(words[1]);
  expect(texts).toContain("a]\\x{\ufffdb");
  expect(String((await exported(app, "Tree as PNG")).subarray(1, 4))).toBe("PNG");
  expect(String(await exported(app, "Labelled brackets"))).toContain("\\]\\\\x{");
  expect(String(await exported(app, "LaTeX forest"))).toContain("]\\textbackslash{}x\\{");
});

test("a new sentence marked wrong leaves the guided grammar", async ({ app, page }) => {
  await app.choose("Language", "german-cases");
  await app.finish();
  await app.button("Show me new sentences").click();
  await app.button("Parse").first().click();
  await expect(page.getByLabel("Sentence to parse")).not.toHaveValue("");
  await expect(page.getByTestId("trees")).toHaveText(/^[1-9]/);
  await app.button("Wrong").first().click();
  await expect(page.getByTestId("trees")).toHaveText("0 trees");
});

test("a large grammar's trees are ranked by a second worker, which then ends", async ({ app, page }) => {
  await app.choose("Method", "basic");
  await app.type(testdata("thesis/40-1.txt"));
  const started = page.waitForEvent("worker");
  await app.region("Parse trees").scrollIntoViewIfNeeded();
  await started;
  await expect(app.region("Parse trees")).toContainText("Likeliest", { timeout: 30_000 });
  await expect.poll(() => page.workers().length).toBe(1);
});

/** The words under each node of the learned tree that has several. */
const phrases = (app) =>
  app
    .region("Parse trees")
    .locator(".tree-type[data-expression*=' ']")
    .evaluateAll((nodes) => nodes.map((node) => node.dataset.expression));

test("a tree is regrouped by keyboard, shared and undone", async ({ app, page, stranger }) => {
  await app.choose("Language", "german-cases");
  await app.finish();
  await parse(app, "der Hund sieht die Katze");
  await expect.poll(() => phrases(app)).toContain("sieht die Katze");

  await page.locator(".tree-frame").focus();
  for (const key of ["ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight", "Tab"]) await page.keyboard.press(key);
  await expect(app.button("These belong together")).toBeFocused();
  expect((await new AxeBuilder({ page }).include("#trees").analyze()).violations).toEqual([]);
  await app.after(() => page.keyboard.press("Enter"));
  const regrouped = ["der Hund sieht die Katze", "der Hund sieht", "der Hund", "die Katze"];
  await expect.poll(() => phrases(app)).toEqual(regrouped);

  const other = await stranger(page.url());
  await expect.poll(() => phrases(other)).toEqual(regrouped);
  await app.region("Parse trees").getByLabel("Target", { exact: true }).check();
  await expect(page.locator(".tree-type.differs")).toHaveCount(1);

  await app.button("Undo").click();
  await expect.poll(() => phrases(app)).toContain("sieht die Katze");
});

test("brackets are offered, obeyed and checked", async ({ app, page }) => {
  await app.choose("Language", "english");
  await app.type("[NP the [big dog]] barks");
  await page.getByLabel("Brackets mark phrases").check();
  await expect.poll(() => phrases(app)).toEqual(["the big dog barks", "the big dog", "big dog"]);
  await expect(page.locator(".tree-type text").nth(1)).toHaveText("NP");
  await app.examples.fill("[NP the [big dog] barks");
  await expect(app.region("Examples")).toContainText(/line 1, column 1: this \[ is never closed/i);
});

test("dragging a word onto another has the learner test it", async ({ app, page }) => {
  await app.choose("Language", "english");
  await parse(app, "the big dog chases a cat");
  const word = (text) => page.locator(`.tree-leaf[data-expression="${text}"]`);
  await word("chases").dragTo(word("dog"));
  await expect(page.getByTestId("proposal")).toHaveText("Testing whether “chases” can stand for “dog”.");
  await app.button("No").click();
  await expect(page.getByTestId("proposal")).toContainText("Refuted");
});
