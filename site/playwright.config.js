import { defineConfig } from "@playwright/test";
import { chromium } from "./test/browsers.js";

// EMILE_URL names a playground that is already running.
const running = process.env.EMILE_URL;
const address = "127.0.0.1:8199";

export default defineConfig({
  testDir: "test",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that only passes on its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    baseURL: running ?? `http://${address}/`,
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: chromium() },
  },
  webServer: running
    ? undefined
    : { command: `go run . -addr ${address}`, cwd: "..", url: `http://${address}/`, timeout: 600_000 },
});
