// A first visit to the exported site, over a slow line.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { median, ms } from "./figures.js";
import { scratch } from "./native.js";

const bytesPerMs = 10e6 / 8 / 1000;
const roundTripMs = 40;
const chunkBytes = 16_384;
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** A host whose responses all share one line. The browser's own throttling would miss the worker's requests. */
async function slowHost(folder, encoding, extension) {
  const line = { free: 0, bytes: 0 };
  const server = createServer(async (request, response) => {
    const name = request.url.slice(1) || "index.html";
    if (!existsSync(join(folder, name))) return response.writeHead(404).end();
    const body = readFileSync(join(folder, name + extension));
    await setTimeout(roundTripMs);
    response.writeHead(200, {
      "content-type": types[extname(name)] ?? "text/plain",
      "content-encoding": encoding,
      "cache-control": "max-age=600",
    });
    line.free = Math.max(line.free, performance.now());
    for (let at = 0; at < body.length; at += chunkBytes) {
      const chunk = body.subarray(at, at + chunkBytes);
      line.free += chunk.length / bytesPerMs;
      line.bytes += chunk.length;
      await setTimeout(Math.max(0, line.free - performance.now()));
      response.write(chunk);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, line, url: `http://127.0.0.1:${server.address().port}/` };
}

async function timeToFirstQuestion(browser, url) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  await page.goto(url, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => document.querySelector("[data-testid=question]") && performance.now());
  const time = await shown.jsonValue();
  await context.close();
  return time;
}

export async function* visitRows(browser) {
  const [folder, visits] = [join(scratch, "exported"), 3];
  execFileSync(join(scratch, "emile-playground"), ["-export", folder]);
  for (const [name, encoding, extension] of [
    ["Brotli", "br", ".br"],
    ["gzip", "gzip", ".gz"],
  ]) {
    const { server, line, url } = await slowHost(folder, encoding, extension);
    const timings = [];
    for (let i = 0; i < visits; i++) timings.push(await timeToFirstQuestion(browser, url));
    server.close();
    yield [
      `first visit to first question, 10 Mbit/s and ${roundTripMs} ms a round trip, ${name}`,
      `${ms(median(timings))}, for ${(line.bytes / visits / 1e6).toFixed(2)} MB`,
    ];
  }
}
