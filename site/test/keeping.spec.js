// No answer is lost or invented. Browsers differ most here, so these also run in Firefox.
import { randomBytes } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { emile, expect, isJohnAndMary, testdata } from "./playground.js";
import { Tab, testIn } from "./tab.js";

const finished = `#${testdata("format-1/experiment-1.link").trim().split("#")[1]}`;
const [examples, language] = [".examples-editor", "header select"];

const go = (tab, hash) => tab.page.evaluate((hash) => location.assign(hash), hash);
const back = (tab) => tab.page.evaluate(() => history.back());

async function showRecent(tab) {
  await tab.page.click("header summary");
  await tab.click("Recent sessions…");
}

function answering(test) {
  test("the first visit is answered to its end, and its link gives the grammar", async ({ tab }) => {
    const count = await tab.answer(isJohnAndMary);
    await tab.shows("#question", /Finished/);
    expect(emile(["replay", await tab.href()])).toContain("'loves'");
    await tab.page.reload();
    await tab.hasAnswered(count);
  });

  test("a double click is one answer, and meant clicks and keys all count", async ({ tab }) => {
    // The second click comes as soon as the next question shows, with the time of a quick hand.
    await (await tab.button("No")).evaluate(async (button) => {
      const [first, second] = [1, 2].map((detail) => new MouseEvent("click", { detail, bubbles: true }));
      const answered = () => document.querySelector("[data-testid=answered]").textContent;
      button.dispatchEvent(first);
      while (answered().startsWith("0")) await new Promise(requestAnimationFrame);
      button.dispatchEvent(second);
    });
    await setTimeout(500);
    await tab.hasAnswered(1);
    const lateInARun = (button) => button.dispatchEvent(new MouseEvent("click", { detail: 3, bubbles: true }));
    await tab.answer(isJohnAndMary, 1, async (name) => (await tab.button(name)).evaluate(lateInARun));
    await tab.answer(isJohnAndMary, 2);
    await tab.answer(isJohnAndMary, 2, (name) => tab.page.keyboard.press(name[0].toLowerCase()));
    await tab.hasAnswered(6);
  });

  test("an answer straight after typing counts", async ({ tab }) => {
    await tab.page.type(examples, " ");
    await (await tab.button("No")).evaluate((button) => {
      button.focus();
      button.click();
    });
    await tab.hasAnswered(1);
  });

  test("N answers after a language was picked", async ({ tab }) => {
    await tab.page.focus(language);
    await tab.page.select(language, "palindromes");
    await tab.shows("[data-testid=question]", /^[^JM]+$/);
    await tab.page.keyboard.press("n");
    await tab.hasAnswered(1);
    expect(await tab.page.$eval(language, (select) => select.value)).toBe("palindromes");
  });
}

function saving(test) {
  test("deleting a session is one action, and can be undone", async ({ tab }) => {
    await tab.answer(isJohnAndMary, 2);
    await showRecent(tab);
    await tab.click("Delete", { count: 2 });
    await tab.shows("dialog li", /Deleted/);
    await tab.click("Undo delete");
    await tab.page.reload();
    await showRecent(tab);
    await tab.shows("dialog li", /2 answers/);
  });

  for (const storage of ["allowed", "denied"]) {
    test(`work in a frame outlives a reload of the course page, with storage ${storage}`, async ({
      profile,
      serve,
      baseURL,
    }) => {
      const course = `<iframe src="${baseURL}?embed" width="1100" height="650"></iframe>`;
      const port = await serve((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(course));
      const page = await profile.newPage();
      const frame = () => page.frames().find((frame) => frame.url().includes("?embed"));
      const tab = await new Tab(page, frame).open(`http://localhost:${port}/`);
      if (storage === "denied") await frame().evaluate(denyStorage);
      await tab.answer(isJohnAndMary, 4);
      await page.goto("about:blank");
      await tab.open(`http://localhost:${port}/`);
      await tab.hasAnswered(4);
    });
  }

  test("opening a link again offers the work done on it", async ({ tab, profile }) => {
    await tab.answer(isJohnAndMary, 1);
    const given = await tab.href();
    const first = await new Tab(await profile.newPage()).open(given);
    await first.answer(isJohnAndMary, 3);
    await first.page.close();
    const again = await new Tab(await profile.newPage()).open(given);
    await again.hasAnswered(1);
    await again.click("Open it");
    await again.hasAnswered(4);
  });

  test("an answer given while a reload is under way is kept", async ({ profile, serve, baseURL }) => {
    let delay = 0;
    const port = await serve(async (request, response) => {
      const real = await fetch(new URL(request.url, baseURL));
      if (request.url === "/") await setTimeout(delay);
      response.writeHead(real.status, { "content-type": real.headers.get("content-type") });
      response.end(Buffer.from(await real.arrayBuffer()));
    });
    const tab = await new Tab(await profile.newPage()).open(`http://127.0.0.1:${port}/`);
    await tab.answer(isJohnAndMary, 2);
    delay = 1500;
    await (await tab.button("No")).evaluate((button) => {
      window.old = true;
      window.setTimeout(() => location.reload());
      window.setTimeout(() => button.click(), 200);
    });
    await expect.poll(() => tab.page.evaluate(() => window.old).catch(() => true)).toBeUndefined();
    await tab.hasAnswered(3);
  });

  test("a line typed just before a reload is kept", async ({ tab }) => {
    await tab.page.$eval(examples, (field) => {
      window.old = true;
      field.value += "\nJohn walks";
      field.dispatchEvent(new Event("input", { bubbles: true }));
      window.setTimeout(() => location.reload());
    });
    await expect.poll(() => tab.page.evaluate(() => window.old).catch(() => true)).toBeUndefined();
    await tab.hasAnswered(0);
    await tab.shows(examples, /John walks$/);
  });

  test("one notice tells of full storage and an overlong link", async ({ tab }) => {
    await tab.page.evaluate(denyStorage);
    const type = (field, text) => Object.assign(field, { value: text }).dispatchEvent(new Event("input"));
    await tab.page.$eval(examples, type, `a b\na ${randomBytes(90_000).toString("hex")}`);
    await tab.shows(".notice", /Autosave is off.*too long for the address bar/);
    expect((await tab.texts(".notice")).filter((text) => text.includes("address bar"))).toHaveLength(1);
  });

  test("Share copies within a click, and lasting storage is asked for", async ({ tab }) => {
    await tab.page.evaluate(() => {
      navigator.storage.persist = async () => Object.assign(window, { persisted: true });
      navigator.clipboard.writeText = async (text) => {
        if (window.event?.type !== "click") throw new DOMException("no gesture", "NotAllowedError");
        window.copied = text;
      };
    });
    await tab.answer(isJohnAndMary, 1);
    await tab.click("Share");
    await tab.click("Copy");
    await tab.shows("dialog", /The link is copied/);
    expect(await tab.page.evaluate(() => [window.copied === location.href, window.persisted])).toEqual([true, true]);
  });
}

function denyStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}

function addressing(test) {
  test("a language can be chosen while the browser refuses to change the address", async ({ tab }) => {
    await tab.answer(isJohnAndMary, 2);
    const before = await tab.href();
    await tab.page.evaluate(() => {
      history.pushState = history.replaceState = () => {
        throw new DOMException("too many calls", "SecurityError");
      };
    });
    await tab.page.select(language, "anbn");
    await tab.hasAnswered(0);
    await tab.answer(() => false, 1);
    expect(await tab.texts("[role=alert]")).toEqual([]);
    await tab.page.evaluate(() => delete history.pushState && delete history.replaceState);
    await expect.poll(() => tab.href()).not.toBe(before);
    await back(tab);
    await tab.hasAnswered(2);
  });

  test("dragging the timeline spares the browser's allowance", async ({ tab }) => {
    await go(tab, finished);
    await tab.hasAnswered(44);
    const { writes, seconds } = await tab.page.$eval(".timeline input", async (slider) => {
      const [replace, start] = [history.replaceState, performance.now()];
      let writes = 0;
      history.replaceState = (...args) => ++writes && replace.apply(history, args);
      for (let n = 0; n < 80; n++) {
        Object.assign(slider, { value: n % 40 }).dispatchEvent(new Event("input"));
        await new Promise(requestAnimationFrame);
      }
      return { writes, seconds: (performance.now() - start) / 1000 };
    });
    expect(writes).toBeLessThan(14 + 4 * seconds);
  });

  test("a link opens as mail delivers it, and Back leaves a faulty one", async ({ tab }) => {
    await tab.answer(isJohnAndMary, 2);
    await go(tab, `${finished.slice(0, 40)} ${finished.slice(40)}>”。?utm_source=x`);
    await tab.hasAnswered(44);
    await go(tab, finished.slice(0, -5));
    await tab.shows("[role=alert]", /cut short/);
    for (const count of [44, 2]) {
      await back(tab);
      await expect.poll(() => tab.texts("[role=alert]")).toEqual([]);
      await tab.hasAnswered(count);
    }
  });
}

for (const browser of ["Chromium", "Firefox"]) {
  const test = testIn(browser);
  test.describe(`in ${browser}`, () => {
    for (const define of [answering, saving, addressing]) define(test);
  });
}
