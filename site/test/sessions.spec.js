import puppeteer from "puppeteer-core";
import { firefox } from "./browsers.js";
import { emile, expect, isJohnAndMary, Playground, test, testdata } from "./playground.js";

/** The text of the main panels, once it has stopped changing. */
async function shown(page) {
  const read = () =>
    page.evaluate(() =>
      ["question", "matrix", "graph", "grammar"].map((id) => document.getElementById(id).textContent),
    );
  for (let last = "", now = await read(); ; now = await read()) {
    if (JSON.stringify(now) === last) return now;
    last = JSON.stringify(now);
    await new Promise((resolve) => setTimeout(resolve, 700));
  }
}

async function exportedGrammar(app) {
  await app.region("Grammar").getByText("Export").click();
  return String(await app.download(() => app.button("NLTK grammar (CFG)").click()));
}

test("a link shows the same in a fresh profile, in Firefox and on the command line", async ({ app, stranger }) => {
  await app.answer(isJohnAndMary, 20);
  await app.after(() => app.button("Step").click());
  await app.button("Share").click();
  const link = await app.page.getByLabel("Link", { exact: true }).inputValue();
  await expect(app.page.getByRole("img", { name: "QR code" })).toBeVisible();
  await app.button("Close").click();
  expect(link).toBe(app.page.url());
  expect(emile(["replay", link])).toBe(await exportedGrammar(app));

  const other = await stranger(link);
  const want = await shown(other.page);
  const own = await shown(app.page);
  expect([want[0], want[3]]).toEqual([own[0], own[3]]);
  expect(want[1]).toContain(own[1].match(/\d+ contexts × \d+ expressions/)[0]);
  expect(want[2]).toBe(own[2]);

  test.skip(!firefox() && !process.env.CI, "Firefox is not installed");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefox(),
    defaultViewport: { width: 1280, height: 720 },
  });
  try {
    const page = await browser.newPage();
    await page.goto(link);
    await page.waitForSelector("[data-testid=size]", { timeout: 60_000 });
    await expect.poll(() => shown(page)).toEqual(want);
  } finally {
    await browser.close();
  }
});

test("undo, redo and the timeline", async ({ app }) => {
  await app.answer(isJohnAndMary, 4);
  const [question, link] = [await app.question.textContent(), app.page.url()];
  await app.answer(isJohnAndMary, 1);
  await app.after(() => app.button("Undo").click());
  expect([await app.question.textContent(), app.page.url()]).toEqual([question, link]);
  await app.after(() => app.button("Redo").click());
  await app.after(() => app.page.getByLabel("Timeline").fill("4"));
  await expect(app.question).toHaveText(question);
  await app.after(() => app.button("Back to the latest").click());
  expect(await app.count()).toBe(5);
});

test("answers outlive other examples and methods, and can be changed", async ({ app }) => {
  await app.answer(isJohnAndMary, 8);
  await app.choose("Method", "guided");
  await app.type("John loves Mary\nMary walks\nJohn");
  expect(await app.count()).toBe(8);
  await expect(app.page.getByRole("alert")).toContainText("Conflict: John is an example");
  await app.after(() => app.button("Keep my answer").click());
  await expect(app.examples).toHaveValue("John loves Mary\nMary walks");
  await app.tab("Answers");
  await app.page.getByLabel("Search the answers").fill("john walks");
  const answer = app.page.getByLabel("Answer for John walks", { exact: true });
  await app.after(() => answer.selectOption("no"));
  await expect(answer).toHaveValue("no");
  await app.after(() => answer.selectOption("remove"));
  expect(await app.count()).toBe(7);
});

test("a link or a second tab never overwrites one's work, and Back returns to it", async ({ app, context }) => {
  await app.answer(isJohnAndMary, 3);
  const twin = await new Playground(await context.newPage()).open();
  await twin.button("Open it").click();
  await expect(twin.answered).toHaveText("3 answered");
  await twin.answer(isJohnAndMary, 2);
  await app.answer(isJohnAndMary, 1);

  await app.page.goto(`#${testdata("format-1/experiment-1.link").trim().split("#")[1]}`);
  await expect(app.answered).toHaveText("44 answered");
  await app.page.goBack();
  await expect(app.answered).toHaveText("4 answered");
  await app.page.goForward();
  await expect(app.answered).toHaveText("44 answered");
  await app.more("Recent sessions…");
  await expect(app.page.getByRole("dialog").getByRole("listitem")).toHaveText([/4 answers/, /5 answers/]);
});

test("a session file, and an autosave, of format 1 open whole", async ({ app }) => {
  const file = testdata("format-1/everything.json");
  const { exercise, ...was } = JSON.parse(file);
  const { title, ...problem } = exercise;
  const { words, method, examples, target } = was;
  const problems = [{ kind: "teach", ...problem, words, method, examples, target }];
  const migrated = { ...was, format: 2, exercise: { title, problems } };
  const saved = async () => JSON.parse(await app.download(() => app.more("Save a session file")));
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.more("Open a session file…")]);
  await chooser.setFiles({ name: "session.json", mimeType: "application/json", buffer: Buffer.from(file) });
  await expect(app.page.getByRole("heading", { name: "Wer liebt <wen>?" })).toBeVisible();
  expect(await saved()).toEqual(migrated);

  await app.page.evaluate(
    (session) => localStorage.setItem("emile.session.a", `{"stamp":"b","saved":1,"session":${session}}`),
    file,
  );
  await app.page.goto("about:blank");
  await app.open();
  await app.after(() => app.button("Open it").click());
  expect(await saved()).toEqual(migrated);
});

test("an autosave with a garbled character opens", async ({ app }) => {
  await app.type("John loves Mary\nZo\ufffd walks");
  await app.open();
  await app.button("Open it").click();
  await expect(app.examples).toHaveValue("John loves Mary\nZo\ufffd walks");
});

test("a faulty link names its fault", async ({ app }) => {
  await app.answer(isJohnAndMary, 2);
  const link = app.page.url();
  const altered = link.slice(0, -1) + (link.endsWith("0") ? "1" : "0");
  for (const [faulty, cause] of [
    [link.slice(0, -5), "cut short"],
    [altered, "altered"],
    [link.replace(/#v\d/, "#v7"), "newer release"],
  ]) {
    await app.page.goto(faulty);
    await expect(app.page.getByRole("alert")).toContainText(cause);
    await expect(app.page).toHaveURL(link);
  }
});
