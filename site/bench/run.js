// Prints the last section of docs/speed.md. Arguments choose parts: node bench/run.js click native
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { cpus, type } from "node:os";
import { join } from "node:path";
import { chromium as launcher } from "@playwright/test";
import { chromium } from "../test/browsers.js";
import { featureRows } from "./features.js";
import { growthRows } from "./growth.js";
import { markingRows } from "./marking.js";
import { nativeRows, scratch } from "./native.js";
import { clickRows, drawingRows, runRows } from "./page.js";
import { visitRows } from "./visit.js";

const parts = {
  click: clickRows,
  features: featureRows,
  run: runRows,
  drawing: drawingRows,
  visit: visitRows,
  marking: markingRows,
  native: nativeRows,
  growth: growthRows,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);

// EMILE_URL names a playground that is already running.
const server = process.env.EMILE_URL
  ? undefined
  : spawn(join(scratch, "emile-playground"), ["-addr", "127.0.0.1:0"], { stdio: ["ignore", "pipe", "inherit"] });
const url = process.env.EMILE_URL ?? String(await once(server.stdout, "data")).match(/http\S+/)[0];
const browser = await launcher.launch({ executablePath: chromium() });
try {
  const go = execFileSync("go", ["env", "GOVERSION"], { encoding: "utf8" }).trim().replace("go", "Go ");
  const machine = `${cpus().length} cores (${cpus()[0].model}) under ${type()}`;
  console.log(`## Figures\n\nMeasured on ${machine}, with ${go} and Chromium ${browser.version().split(".")[0]}.\n`);
  console.log("| work | measured |\n|---|---|");
  for (const part of chosen) {
    if (part === "growth") console.log("\n| work | usual size | ten times that | growth in time |\n|---|---|---|---|");
    const began = performance.now();
    for await (const row of parts[part](browser, url)) console.log(`| ${row.join(" | ")} |`);
    if (!process.stdout.isTTY) console.error(`${part} took ${Math.round((performance.now() - began) / 1000)} s`);
  }
} finally {
  await browser.close();
  server?.kill();
  rmSync(scratch, { recursive: true });
}
