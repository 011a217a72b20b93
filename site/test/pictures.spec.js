// Exported drawings, as a program other than a browser shows them.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "./playground.js";

/** The share of pixels in which two pictures clearly differ, once they are blurred by shrinking. */
const difference = (page, urls) =>
  page.evaluate(async (urls) => {
    const side = 60;
    const pixels = [];
    for (const src of urls) {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const whole = new OffscreenCanvas(image.width, image.height);
      whole.getContext("2d").drawImage(image, 0, 0);
      const pen = new OffscreenCanvas(side, side).getContext("2d");
      Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(0, 0, side, side);
      pen.drawImage(whole, 0, 0, side, side);
      pixels.push(pen.getImageData(0, 0, side, side).data);
    }
    return pixels[0].filter((value, i) => Math.abs(value - pixels[1][i]) > 100).length / pixels[0].length;
  }, urls);

test("librsvg draws each exported SVG as the browser does, whatever its words", async ({ app }, info) => {
  test.skip(Boolean(spawnSync("rsvg-convert", ["--version"]).error) && !process.env.CI, "librsvg is not installed");
  await app.type("J\u0001ohn walks\nα walks\nα 猫");
  await app.choose("Method", "basic");
  await app.answer(() => false, 2);
  await app.page.getByLabel("Sentence to parse").fill("J\u0001ohn walks");
  for (const name of ["Substitution matrix", "Answer graph", "Parse trees", "Restructuring"]) {
    const panel = name === "Restructuring" ? await app.tab(name) : app.region(name);
    await panel.locator("svg text, canvas").filter({ visible: true }).first().waitFor();
    await panel.getByText("Export", { exact: true }).click();
    const svg = await app.download(() => panel.getByRole("button", { name: "SVG" }).first().click());
    const png = execFileSync("rsvg-convert", { input: svg });
    writeFileSync(info.outputPath(`${name}.png`), png);
    const urls = [
      `data:image/svg+xml;base64,${svg.toString("base64")}`,
      `data:image/png;base64,${png.toString("base64")}`,
    ];
    expect(await difference(app.page, urls), name).toBeLessThan(0.005);
  }
});
