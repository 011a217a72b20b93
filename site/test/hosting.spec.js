import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { isJohnAndMary, Playground, root } from "./playground.js";

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** The same site as a later release: its page script has other content, and so another name. */
function laterRelease(files) {
  const main = Object.keys(files).find((name) => /^main-.*\.js$/.test(name));
  const { [main]: script, ...later } = files;
  later["main-later.js"] = `${script};document.title="later"`;
  later["index.html"] = String(files["index.html"]).replace(main, "main-later.js");
  later["offline.js"] = String(files["offline.js"])
    .replace(main, "main-later.js")
    .replace(/"[0-9a-f]{10}"/, '"later"');
  return later;
}

test("the exported site runs under a sub-path, offline, and gives way to a new release", async ({ context }, info) => {
  test.setTimeout(400_000);
  const folder = info.outputPath("site");
  execFileSync("go", ["run", ".", "-export", folder], { cwd: root });
  let files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
  let online = true;
  const server = createServer((request, response) => {
    if (!online) return request.destroy();
    const name = request.url.replace("/course/emile/", "") || "index.html";
    response
      .writeHead(files[name] ? 200 : 404, { "content-type": types[extname(name)] ?? "", "cache-control": "no-store" })
      .end(files[name]);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}/course/emile/`;
  const elsewhere = [];
  context.on("request", (request) => request.url().startsWith(url) || elsewhere.push(request.url()));
  try {
    let app = await new Playground(await context.newPage()).open(url);
    await app.answer(isJohnAndMary, 3);
    await app.page.evaluate(() => navigator.serviceWorker.ready);
    online = false;
    await app.answer(isJohnAndMary, 1);
    await app.page.reload();
    await expect(app.answered).toHaveText("4 answered");
    await app.answer(isJohnAndMary, 1);

    [files, online] = [laterRelease(files), true];
    await app.page.reload();
    await expect(app.page).toHaveTitle("later");
    await expect(app.answered).toHaveText("5 answered");
    const waiting = async () => Boolean((await (await navigator.serviceWorker.ready).update()).waiting);
    await expect.poll(() => app.page.evaluate(waiting)).toBe(true);

    const link = app.page.url();
    online = false;
    await expect(async () => {
      await app.page.close();
      await setTimeout(2000); // the new release takes over only while no tab is open
      app = await new Playground(await context.newPage()).open(link);
      expect(await app.page.title()).toBe("later");
      expect(await app.page.evaluate(() => caches.keys())).toHaveLength(1);
    }).toPass({ timeout: 90_000 });
    await expect(app.answered).toHaveText("5 answered");
    expect(elsewhere).toEqual([]);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});
