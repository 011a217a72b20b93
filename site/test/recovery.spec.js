import { expect, isJohnAndMary, Playground, test } from "./playground.js";

const endings = {
  "is killed": () => self.close(),
  "overflows its stack": () => {
    self.emile = () => self.emile() + 1;
  },
  panics: () => {
    self.emile = () => "panic";
  },
};

for (const [ending, cause] of Object.entries(endings)) {
  test(`no answer is lost when the worker ${ending}`, async ({ app }) => {
    await app.answer(isJohnAndMary, 5);
    await app.page.workers()[0].evaluate(cause);
    await app.answer(isJohnAndMary, 3);
    await expect(app.answered).toHaveText("8 answered");
  });
}

test("no answer is lost in a reload, even before the learner has seen it", async ({ app }) => {
  await app.answer(isJohnAndMary, 5);
  await app.page.workers()[0].evaluate(() => {
    self.onmessage = null;
  });
  await app.button("No").click();
  await app.page.reload();
  await expect(app.answered).toHaveText("6 answered");
});

test("long work shows progress, and can be stopped", async ({ app }) => {
  const words = (line) => Array.from({ length: 20 }, (_, i) => `w${(line * 7 + i * i) % 53}`).join(" ");
  await app.type(`John loves Mary\n${Array.from({ length: 20 }, (_, line) => words(line)).join("\n")}`);
  await app.page.getByText("Target grammar (optional)").click();
  await app.after(() => app.page.getByLabel("Target grammar").fill("S -> John loves Mary"));
  await app.choose("Method", "basic");
  await app.button("Finish").click();
  await expect(app.region("Question")).toContainText(/Working: [\d,]+ answers/);
  await app.button("Stop").click();
  await expect(app.question).toBeVisible();
  expect(await app.count()).toBeGreaterThan(0);
});

test("a session that cannot be computed opens stopped and editable", async ({ browser, app }) => {
  await app.answer(isJohnAndMary, 2);
  await app.type("John loves Mary\nMary walks\nMary explodes");
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.route("**/worker-*.js", async (route) => {
    const trap = `;{const real = self.onmessage; self.onmessage = (e) => e.data.kind === "update" && e.data.query.includes("explodes") ? postMessage({crashed: "out of memory"}) : real(e)}`;
    await route.fulfill({ contentType: "text/javascript", body: (await (await route.fetch()).text()) + trap });
  });
  const other = new Playground(await context.newPage());
  await other.page.goto(app.page.url());
  await expect(other.region("Question")).toContainText("could not be computed");
  await other.examples.fill("John loves Mary\nMary walks");
  await expect(other.answered).toHaveText("2 answered");
  await context.close();
});

test("a failed download offers a retry, and keeps the link", async ({ browser, app }) => {
  await app.answer(isJohnAndMary, 2);
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  const other = new Playground(await context.newPage());
  await other.page.goto(app.page.url());
  await expect(other.region("Question")).toContainText("could not be downloaded");
  await other.button("Retry").click();
  await expect(other.answered).toHaveText("2 answered");
  await context.close();
});

test("full storage is reported, and the link keeps every answer", async ({ app }) => {
  await app.answer(isJohnAndMary, 2);
  await app.page.evaluate(() => {
    for (let size = 1 << 22, i = 0; size > 0; i++) {
      try {
        localStorage.setItem(`filler ${i}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.answer(isJohnAndMary, 3);
  await expect(app.page.getByRole("alert")).toContainText("storage is full or disabled");
  await app.page.reload();
  await expect(app.answered).toHaveText("5 answered");
});

test("disabled storage is reported, and the page goes on", async ({ app }) => {
  await app.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await app.page.reload();
  await app.answered.waitFor();
  await app.answer(isJohnAndMary, 2);
  await expect(app.page.getByRole("alert")).toContainText("storage is full or disabled");
  await expect(app.answered).toHaveText("2 answered");
});
