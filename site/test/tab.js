// Drives the page through Puppeteer, which unlike Playwright can drive an ordinary Firefox.
import { once } from "node:events";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { chromium, firefox } from "./browsers.js";

export class Tab {
  /** The playground is in the page, or in one of its frames. */
  constructor(page, frame = () => page) {
    this.page = page;
    this.frame = frame;
  }

  async open(url) {
    await this.page.goto(url);
    await this.shows("[data-testid=answered]", /answered/);
    return this;
  }

  /** The text of all that a selector finds; none while the page is being replaced. */
  async texts(selector) {
    const read = (all) => all.map((element) => (element.matches("textarea") ? element.value : element.textContent));
    return (
      (await this.frame()
        ?.$$eval(selector, read)
        .catch(() => [])) ?? []
    );
  }

  shows(selector, pattern) {
    return expect.poll(async () => (await this.texts(selector)).join("\n")).toMatch(pattern);
  }

  hasAnswered(count) {
    return this.shows("[data-testid=answered]", new RegExp(`^${count} answered`));
  }

  /** Finds a button by its text, without its key. */
  button(name) {
    return this.frame().waitForSelector(`xpath///button[normalize-space(text())="${name}"]`, { visible: true });
  }

  async click(name, options) {
    await (await this.button(name)).click(options);
  }

  /** Answers questions, by default with clicks, and returns the number of answers in all. */
  async answer(accepts, most = Infinity, give = (name) => this.click(name)) {
    let count = Number.parseInt((await this.texts("[data-testid=answered]"))[0], 10);
    for (let n = 0; n < most; n++) {
      const [sentence] = await this.texts("[data-testid=question]");
      if (sentence === undefined) break; // the empty sentence is a question too
      await give(accepts(sentence) ? "Yes" : "No");
      await this.hasAnswered(++count);
    }
    return count;
  }

  href() {
    return this.page.evaluate(() => location.href);
  }
}

const launching = {
  Chromium: () => ({ executablePath: chromium(), args: ["--no-sandbox"] }),
  Firefox: () => ({ browser: "firefox", executablePath: firefox() }),
};

/** Tests in one of the two browsers, each with a profile of its own. */
export const testIn = (name) =>
  base.extend({
    program: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
      async ({}, use) => {
        const options = launching[name]();
        base.skip(!options.executablePath && !process.env.CI, `${name} is not installed`);
        const program = await puppeteer.launch({ ...options, defaultViewport: { width: 1280, height: 720 } });
        await use(program);
        await program.close();
      },
      { scope: "worker" },
    ],
    profile: async ({ program }, use) => {
      const profile = await program.createBrowserContext();
      await use(profile);
      await profile.close();
    },
    tab: async ({ profile, baseURL }, use) => use(await new Tab(await profile.newPage()).open(baseURL)),
    /** Starts a server for the length of the test, and returns its port. */
    // biome-ignore lint/correctness/noEmptyPattern: as above
    serve: async ({}, use) => {
      const server = createServer();
      await use(async (handler) => {
        await once(server.on("request", handler).listen(0, "127.0.0.1"), "listening");
        return server.address().port;
      });
      server.close();
      server.closeAllConnections();
    },
  });
