// Prints the tables of docs/speed.md. Arguments choose parts: node bench/run.js click native
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { chromium as launcher } from "@playwright/test";
import { chromium } from "../test/browsers.js";
import { growthRows } from "./growth.js";
import { nativeRows, scratch } from "./native.js";
import { clickRows, drawingRows, runRows } from "./page.js";
import { visitRows } from "./visit.js";

const parts = {
  click: clickRows,
  native: nativeRows,
  run: runRows,
  drawing: drawingRows,
  visit: visitRows,
  growth: growthRows,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);

const server = spawn(join(scratch, "emile-playground"), ["-addr", "127.0.0.1:0"], {
  stdio: ["ignore", "pipe", "inherit"],
});
const url = String(await once(server.stdout, "data")).match(/http\S+/)[0];
const browser = await launcher.launch({ executablePath: chromium() });
try {
  console.log("| work | target | measured |\n|---|---|---|");
  for (const part of chosen) {
    if (part === "growth") console.log("\n| work | usual size | ten times that | growth in time |\n|---|---|---|---|");
    for await (const row of parts[part](browser, url)) console.log(`| ${row.join(" | ")} |`);
  }
} finally {
  await browser.close();
  server.kill();
  rmSync(scratch, { recursive: true });
}
