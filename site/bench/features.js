// How long the page's worker is busy with each feature, which is how long a click can be kept waiting.
import { ms } from "./figures.js";
import { openSession, sample, target, visit } from "./page.js";

/** Notes the longest reply to each route from the first worker, which is the one that serves clicks. */
function timeRoutes() {
  let [made, asked] = [0, undefined];
  const routes = { longest: {}, busy: false, last: 0 };
  window.routes = routes;
  window.Worker = class extends Worker {
    #timed = made++ === 0;

    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        if (!this.#timed || !data.json) return;
        [routes.busy, routes.last] = [false, performance.now()];
        routes.longest[asked.kind] = Math.max(routes.longest[asked.kind] ?? 0, routes.last - asked.at);
      });
    }

    postMessage(message) {
      if (this.#timed) [asked, routes.busy] = [{ kind: message.kind, at: performance.now() }, true];
      super.postMessage(message);
    }
  };
}

/** Waits until even the views that wait for a pause have been served. One that works in slices gets three seconds. */
async function settle({ page }) {
  const now = await page.evaluate(() => performance.now());
  const settled = (since) =>
    routes.last > since + 3000 || (!routes.busy && performance.now() - Math.max(routes.last, since) > 800);
  await page.waitForFunction(settled, now, { timeout: 120_000 });
}

/** Six sentences of about 60 words. */
const long = [0, 1, 2, 3, 4, 5]
  .map((i) => {
    const phrases = Array.from({ length: 18 }, (_, j) => {
      const bits = (i + 3) * (j + 5) * 2654435761;
      return `with ${["a", "the"][Math.floor(bits / 4096) % 2]} ${["flower", "telescope"][Math.floor(bits / 65536) % 2]}`;
    });
    return `john sees the man ${phrases.join(" ")}`;
  })
  .join("\n");
const attaching = `S -> NP 'sees' NP
NP -> 'john' | D N | NP 'with' NP
D -> 'a' | 'the'
N -> 'man' | 'flower' | 'telescope'`;

const cases = [
  ["`guided` on sample 40-1", { method: "guided", examples: sample, target }],
  ["`basic` on sample 40-1", { method: "basic", examples: sample, target }],
  ["`pruned` on six examples of 58 words", { method: "pruned", examples: long, target: attaching }],
  ["the same after 1,000 answers", { method: "pruned", examples: long, target: attaching, steps: [{ target: 1000 }] }],
];

export async function* featureRows(browser, url) {
  for (const [name, session] of cases) {
    const app = await visit(browser, url, timeRoutes);
    const { page } = app;
    await openSession(app, { steps: [{ target: -1 }], ...session });
    await settle(app);
    const grammar = app.region("Grammar");
    await grammar.getByLabel("Weights").check();
    await app.button("Show me new sentences").click();
    await settle(app);
    await grammar.locator(".alternatives button").first().click();
    await settle(app);
    await page.keyboard.press("Escape");
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await settle(app);
    }
    // An update shows progress and can be stopped.
    const { update: _, ...longest } = await page.evaluate(() => routes.longest);
    const slowest = Object.entries(longest).sort((a, b) => b[1] - a[1]);
    const size = (await app.size.textContent()).replace(/\.$/, "");
    const listed = slowest.slice(0, 4).map(([route, time]) => `\`${route}\` ${ms(time)}`);
    yield [`the slowest of ${slowest.length} views, ${name} (${size})`, listed.join(", ")];

    if (session.method !== "basic" && !session.steps) {
      await app.tab("Compare");
      const began = performance.now();
      await page.getByRole("button", { name: /^Run all/ }).click();
      await page.getByRole("button", { name: /^Run all/ }).waitFor({ timeout: 180_000 });
      yield [`Compare, to its end, ${name.replace(/^\S+ /, "")}`, ms(performance.now() - began)];
    }
    await page.context().close();
  }
}
