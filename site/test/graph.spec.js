import AxeBuilder from "@axe-core/playwright";
import { expect, isJohnAndMary, test } from "./playground.js";

async function graphOf(app) {
  const graph = app.region("Answer graph");
  await graph.scrollIntoViewIfNeeded();
  return graph;
}

test("the graph lights the question, merges states and explains an inference", async ({ app, page }) => {
  await app.answer(isJohnAndMary, 12);
  const graph = await graphOf(app);
  await expect(graph.locator(".label.question")).toHaveText((await app.question.textContent()).split(" "));
  await expect(graph.locator(".edge.absent")).not.toHaveCount(0);

  await app.finish();
  await graphOf(app);
  await expect(graph.getByRole("button", { name: "Mary = John" })).toBeVisible();
  const merged = graph.locator(".diagram .merged");
  await expect(merged).not.toHaveCount(0);
  await graph.getByText("View", { exact: true }).click();
  await graph.getByLabel("Merge").uncheck();
  await expect(merged).toHaveCount(0);
  await expect(graph.locator(".leaving")).toHaveCount(0);
  await graph.getByLabel("Merge").check();
  await graph.locator(".leaving .state").first().waitFor();
  await page.keyboard.press("Escape");

  await app.button("Inferred").click();
  await graph.getByRole("button", { name: "rejected: loves John" }).click();
  await expect(graph.locator(".label.pinned")).toHaveText(["loves", "John | Mary"]);
  await expect(graph.locator(".label.witness")).toHaveText(["walks"]);
  await expect(page.getByLabel("Why")).toContainText("loves John = walks");
  expect((await new AxeBuilder({ page }).include("#graph").analyze()).violations).toEqual([]);

  await graph.locator(".answered .is-yes").click();
  await expect(page.getByLabel("Why")).toContainText("John loves Mary");
});

test("a partly hidden graph opens, in the drawing and in the text", async ({ app, page }) => {
  await app.choose("Method", "basic");
  await app.finish();
  const graph = await graphOf(app);
  const states = graph.getByTestId("states");
  await expect(states).toContainText("hidden");
  const before = await states.textContent();
  await graph.locator(".hidden").first().click();
  await expect(states).not.toHaveText(before);

  await graph.getByText("View", { exact: true }).click();
  await graph.getByRole("checkbox", { name: "As text" }).check();
  await page.keyboard.press("Escape");
  for (const name of ["Mary", "walks"]) await graph.getByRole("button", { name, exact: true }).press("Enter");
  await expect(graph.getByText("After Mary walks: accepted.")).toBeFocused();
  expect((await new AxeBuilder({ page }).include("#graph").analyze()).violations).toEqual([]);
});

test("words stay text in the exports", async ({ app, page }) => {
  const words = ["<script>", '"&amp;\\'];
  await app.type(words.join(" "));
  await app.choose("Words", "formal");
  const graph = await graphOf(app);
  await expect(graph.locator(".label").first()).toContainText(words[0]);
  const save = (name) =>
    app.download(async () => {
      await graph.getByText("Export").click();
      await graph.getByRole("button", { name }).click();
    });
  const texts = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map((t) => t.textContent),
    String(await save("SVG")),
  );
  expect(texts).toEqual(expect.arrayContaining(words));
  expect(String(await save("DOT"))).toContain(String.raw`label="\"&amp;amp;\\"`);
});

test("the learned graph of a regular language is its automaton, and a class is one edge", async ({ app }) => {
  await app.choose("Language", "experiment-2");
  await app.finish();
  await app.after(() => app.button("Learned").click());
  const graph = await graphOf(app);
  await expect(graph).toContainText("A finite automaton, 4 states.");
  await expect(graph.locator(".label")).toHaveText(["a", "b", "a", "c"]);
  await app.choose("Language", "experiment-1");
  await app.finish();
  await graph.locator(".chip").first().click();
  await expect(app.page.getByLabel("Why", { exact: true })).toContainText("John");
});
