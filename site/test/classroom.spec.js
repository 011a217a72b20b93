import { expect, test } from "./playground.js";

test("a panel fills the screen, and the embedded form is compact", async ({ app }) => {
  await app.button("Full screen: Grammar").click();
  expect(await app.region("Grammar").boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 720 });
  await app.page.keyboard.press("Escape");
  await expect(app.question).toBeVisible();
  await app.open("./?embed");
  await expect(app.page.getByRole("region")).toHaveCount(3);
});
