// What the browser tests share: the page as a user sees it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";

export { expect };

export const root = join(import.meta.dirname, "..", "..");
export const testdata = (name) => readFileSync(join(root, "learner", "testdata", name), "utf8");

/** Runs the command line. */
export const emile = (args, input) =>
  execFileSync("go", ["run", "./learner/cmd/emile", ...args], { cwd: root, input, encoding: "utf8" });

export const isJohnAndMary = (sentence) => /^(John|Mary) (walks|loves (John|Mary))$/.test(sentence);

const experiment1ByGraph =
  "./#v1n95d1IajEMPCOaR7Yc5LHhyEgCJsvqchcorFXvpfmHM0rkuTQ1rSYHZYXcukONzjZhqPMabfJxrMOWRt58HFJsk1UQTTBNVtuCb";

export class Playground {
  constructor(page) {
    this.page = page;
    this.question = page.getByTestId("question");
    this.answered = page.getByTestId("answered");
    this.size = page.getByTestId("size");
    this.examples = page.getByLabel("Example sentences");
  }

  region(name) {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** Brings a panel out from behind its tab. */
  async tab(name, region = name) {
    const tab = this.page.getByRole("tab", { name, exact: true });
    if ((await tab.getAttribute("aria-selected")) !== "true") await this.after(() => tab.click());
    return this.region(region);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async open(url = "./") {
    await this.page.goto(url);
    await this.answered.waitFor();
    return this;
  }

  /** Waits until the page shows the result of a change, which the address then holds. */
  async after(change) {
    const before = this.page.url();
    await change();
    await this.page.waitForFunction((url) => location.href !== url && location.hash, before);
  }

  async choose(label, option) {
    const select = this.page.getByLabel(label, { exact: true });
    if ((await select.inputValue()) !== option) await this.after(() => select.selectOption(option));
  }

  type(examples) {
    return this.after(() => this.examples.fill(examples));
  }

  async more(item) {
    await this.page.locator("header summary").click();
    await this.button(item).click();
  }

  async count() {
    return Number.parseInt(await this.answered.textContent(), 10);
  }

  /** Answers questions, by default all of them, and by default with clicks. */
  async answer(accepts, most = Infinity, give = (name) => this.button(name).click()) {
    for (let n = 0; n < most && (await this.question.count()); n++) {
      const sentence = await this.question.textContent();
      await this.after(() => give(accepts(sentence) ? "Yes" : "No"));
    }
  }

  /** Says no until questions come as a frame with words to tick. */
  async untilFrame() {
    const frame = this.region("Question").locator("form");
    await this.question.waitFor();
    while (!(await frame.count())) await this.after(() => this.button("No").press("Enter"));
    return frame;
  }

  /** Lets the target grammar answer the rest. */
  async finish() {
    await this.button("Finish").click();
    await expect(this.region("Question")).toContainText("Finished", { timeout: 90_000 });
  }

  async download(start) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return readFileSync(await file.path());
  }
}

/** A test whose page must raise no error, break no security policy and reach no other origin. */
export const test = base.extend({
  /** The address to begin at. Most tests count on the thesis's questions, which no release changes. */
  begin: [experiment1ByGraph, { option: true }],
  app: async ({ page, baseURL, begin }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.context().on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(baseURL)) faults.push(request.url());
    });
    await use(await new Playground(page).open(begin));
    expect(faults).toEqual([]);
  },
  /** Opens a link in a fresh browser profile. */
  stranger: async ({ browser }, use) => {
    const contexts = [];
    await use(async (url) => {
      contexts.push(await browser.newContext());
      return new Playground(await contexts.at(-1).newPage()).open(url);
    });
    for (const context of contexts) await context.close();
  },
});
