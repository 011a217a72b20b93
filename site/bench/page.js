// Measurements of the page in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Playground, testdata } from "../test/playground.js";
import { mb, median, ms, quantile, spread, times } from "./figures.js";
import { emile, file, john, scratch, timeToLearn } from "./native.js";

const methods = ["basic", "pruned", "graph", "guided"];

export async function visit(browser, url, initScript = () => {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  await context.addInitScript(initScript);
  return new Playground(await context.newPage()).open(url);
}

/** Milliseconds from pressing a button, opening a link or moving the timeline to the frame that shows another count. */
export const timeToPaint = (app, control, until = "") =>
  app.page.evaluate(
    ([control, until]) =>
      new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`nothing was painted after ${control}: ${state()}`)), 30_000);
        const panel = document.getElementById("question");
        const state = () =>
          panel.querySelector("[data-testid=answered]").textContent + panel.querySelector(".stage").textContent;
        const [before, start] = [state(), performance.now()];
        const observer = new MutationObserver(() => {
          if (state() === before || !new RegExp(until).test(state()) || state().includes("Working")) return;
          observer.disconnect();
          requestAnimationFrame(() => {
            const channel = new MessageChannel();
            channel.port1.onmessage = () => resolve(performance.now() - start);
            channel.port2.postMessage(null);
          });
        });
        observer.observe(panel, { subtree: true, childList: true, characterData: true });
        if (control[0] === "#") return location.assign(control);
        if (typeof control === "string")
          return [...document.querySelectorAll("button")].find((b) => b.textContent === control).click();
        const timeline = document.querySelector(".timeline input");
        timeline.value = Math.floor(control * timeline.max);
        timeline.dispatchEvent(new Event("input"));
      }),
    [control, until],
  );

const ended = "Finished|left to ask|Stopped at";
const pauses = [30, 80, 200];

async function click(app, target, most) {
  const timings = [];
  while (timings.length < most && (await app.question.count())) {
    const accepted = !emile(["parse", target], await app.question.textContent()).startsWith("0");
    await app.page.waitForTimeout(pauses[timings.length % pauses.length]);
    timings.push(await timeToPaint(app, accepted ? "Yes" : "No"));
  }
  return timings;
}

async function goBack(app) {
  const timings = [];
  for (const control of ["Undo", 0.3, 0.8]) {
    await app.page.waitForTimeout(250);
    timings.push(await timeToPaint(app, control));
  }
  return timings;
}

export async function openSession(app, session) {
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.more("Open a session file…")]);
  await app.after(() =>
    chooser.setFiles(file("session.json", JSON.stringify({ format: 2, words: "formal", ...session }))),
  );
  await app.page.waitForTimeout(500);
}

export const target = testdata("john-extended/target.cfg");
export const sample = testdata("thesis/40-1.txt");

/** The first answers of a run, as if given by hand. The basic method's questions do not depend on them. */
function byHand(count) {
  const saved = join(scratch, "asked.json");
  const oracle = ["--oracle-command", "while read -r s; do echo no; done", "--max-questions", String(count)];
  emile(["learn", "--method", "basic", ...oracle, "--save", saved, "-"], sample);
  const sentences = JSON.parse(readFileSync(saved, "utf8")).steps.map(({ sentence }) => sentence);
  const counts = emile(["parse", john], sentences.join("\n")).split("\n");
  return sentences.map((sentence, i) => ({ sentence, answer: counts[i].startsWith("0") ? "no" : "yes" }));
}

const clicked = ["john-extended", "toy/agreement", "toy/arithmetic", "typed/development/english"];

export async function* clickRows(browser, url) {
  const app = await visit(browser, url);
  const [guided, thesis, back] = [[], [], []];
  for (const name of clicked) {
    const grammar = testdata(`${name}/target.cfg`);
    await openSession(app, { method: "guided", examples: testdata(`${name}/sample-1.txt`) });
    guided.push(...(await click(app, file("target.cfg", grammar), 60)));
    back.push(...(await goBack(app)));
  }
  yield ["click to next question, `guided`", `${spread(guided)} (${guided.length} clicks)`];
  for (const method of methods.slice(0, 3)) {
    await openSession(app, { method, examples: sample });
    thesis.push(...(await click(app, john, 15)));
    back.push(...(await goBack(app)));
  }
  yield ["the same, the thesis's methods on sample 40-1", `${spread(thesis)} (${thesis.length} clicks)`];
  await openSession(app, { method: "basic", examples: sample, steps: byHand(5000) });
  yield ["the same, `basic` after 5,000 answers by hand", spread(await click(app, john, 20))];
  back.push(...(await goBack(app)));
  yield ["undo, or a jump on the timeline, in those runs", `${spread(back)}, longest ${ms(Math.max(...back))}`];
  await app.page.context().close();
}

async function timeToFinish(app, method, examples) {
  await openSession(app, { method, examples, target });
  return timeToPaint(app, "Finish", ended);
}

async function drawn(app, count) {
  await openSession(app, { method: "guided", examples: "john", target });
  await app.page.locator(".target").evaluate((details) => details.setAttribute("open", ""));
  await app.page.locator(".teacher input").first().fill(String(count));
  await app.after(() => app.button("Draw").click());
  return app.examples.inputValue();
}

/** The most memory that any page's process has held, which only Linux tells. */
async function peakMemory(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000);
  return Math.max(...peaks);
}

export async function* runRows(browser, url) {
  let app = await visit(browser, url);
  const ratios = [];
  for (const method of methods) {
    await timeToFinish(app, method, sample);
    const [fragment, timings] = [new URL(app.page.url()).hash, []];
    for (let i = 0; i < 3; i++) {
      await app.choose("Language", "anbn");
      await app.page.waitForTimeout(800);
      timings.push(await timeToPaint(app, fragment, ended));
    }
    const native = timeToLearn(method, sample);
    ratios.push(`\`${method}\` ${ms(median(timings))} against ${ms(native)}: ${times(median(timings) / native)}`);
  }
  yield ["a link to a finished run of sample 40-1, against the command line", ratios.join("; ")];
  const examples = await drawn(app, 500);
  for (const method of ["guided", "pruned"]) {
    await app.page.context().close();
    app = await visit(browser, url);
    const time = await timeToFinish(app, method, examples);
    await app.page.waitForTimeout(1200);
    const memory = process.platform === "linux" ? `, ${mb(await peakMemory(browser))} for the whole tab` : "";
    yield [`500 examples in the browser, \`${method}\``, ms(time) + memory];
  }
  await app.page.context().close();
}

/** Drags and zooms in a panel, one move a frame. */
async function frames(app, name) {
  const { page } = app;
  await app.region(name).scrollIntoViewIfNeeded();
  await page.waitForTimeout(1200);
  const box = await app.region(name).boundingBox();
  const [x, y] = [box.x + box.width * 0.6, box.y + box.height * 0.6];
  await page.evaluate(() => {
    window.measured = { frames: 0, start: performance.now(), tasks: [] };
    const mine = window.measured;
    new PerformanceObserver((list) => mine.tasks.push(...list.getEntries().map((e) => e.duration))).observe({
      type: "longtask",
    });
    (function tick() {
      mine.frames++;
      if (window.measured === mine) requestAnimationFrame(tick);
    })();
  });
  await page.mouse.move(x, y);
  for (const delta of [60, -60, -60]) {
    await page.keyboard.down("Control");
    for (let i = 0; i < 12; i++) await page.mouse.wheel(0, delta);
    await page.keyboard.up("Control");
    await page.mouse.down();
    await page.mouse.move(x - 150, y - 60, { steps: 30 });
    await page.mouse.move(x, y, { steps: 30 });
    await page.mouse.up();
  }
  const { rate, tasks } = await page.evaluate(() => ({
    rate: (1000 * measured.frames) / (performance.now() - measured.start),
    tasks: measured.tasks,
  }));
  return `${Math.round(rate)} frames a second; ${tasks.length ? `longest task ${ms(quantile(tasks, 1))}` : "no task over 50 ms"}`;
}

export async function* drawingRows(browser, url) {
  const app = await visit(browser, url);
  await timeToFinish(app, "basic", await drawn(app, 250));
  await app
    .region("Substitution matrix")
    .getByText(/\d{3} contexts/)
    .first()
    .waitFor();
  const size = (await app.region("Substitution matrix").textContent()).match(/[\d,]+ contexts × [\d,]+ expressions/)[0];
  yield [`panning and zooming ${size}`, await frames(app, "Substitution matrix")];
  await timeToFinish(app, "pruned", sample);
  yield [
    `panning and zooming the graph of ${(await app.count()).toLocaleString("en")} answers`,
    await frames(app, "Answer graph"),
  ];
  await app.page.context().close();
}
