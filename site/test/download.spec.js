// The learner's download, from hosts and lines that misbehave.
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { Playground } from "./playground.js";

const headers = { "content-type": "application/wasm", "cache-control": "max-age=31536000, immutable" };

const test = base.extend({
  /** Opens the page from a host whose first answers for the learner are faulty. */
  hosted: async ({ page, baseURL }, use) => {
    let faults = [];
    const host = createServer(async (request, response) => {
      const real = await fetch(new URL(request.url, baseURL));
      const body = Buffer.from(await real.arrayBuffer());
      if (request.url.endsWith(".wasm") && faults.length) faults.shift()(response, body);
      else response.writeHead(real.status, { "content-type": real.headers.get("content-type") }).end(body);
    });
    await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
    await use(async (...given) => {
      faults = given;
      await page.goto(`http://127.0.0.1:${host.address().port}/`);
      return new Playground(page);
    });
    host.close();
    host.closeAllConnections();
  },
});

const truncated = (response, body) => response.writeHead(200, headers).end(body.subarray(0, 100_000));

test("a stalled download offers Retry", async ({ hosted }) => {
  const app = await hosted((response, body) => response.writeHead(200, headers).write(body.subarray(0, 100_000)));
  await app.button("Retry").click();
  await expect(app.question).toBeVisible();
});

test("a truncated download does not stay cached", async ({ hosted }) => {
  const app = await hosted(truncated, truncated);
  await app.button("Retry").click();
  await expect(app.question).toBeVisible();
});

test("a host that does not know WebAssembly's media type will do", async ({ hosted }) => {
  const app = await hosted((response, body) => response.writeHead(200, { "content-type": "text/plain" }).end(body));
  await expect(app.question).toBeVisible();
});
