import { expect, test } from "./playground.js";

test("a pinned rule says that it has gone, and comes back with an undo", async ({ app, page }) => {
  await app.choose("Method", "basic");
  await app.finish();
  await app
    .region("Grammar")
    .getByRole("button", { name: /^A → Mary$/ })
    .click();
  const why = page.getByRole("complementary", { name: "Why" });
  await expect(why).toContainText("A → Mary It arose with answer");
  await why.getByLabel("Answer for Mary loves Mary").first().selectOption("no");
  await expect(why).toContainText("no longer in the grammar");
  await app.button("Undo").click();
  await expect(why).toContainText("A → Mary It arose with answer");
});

test("the empty sentence is an example, and stays one in a link", async ({ app, page, stranger }) => {
  await app.type("John loves Mary\nMary walks\nε");
  await expect(app.region("Grammar")).toContainText("ε");
  await expect((await stranger(page.url())).region("Grammar")).toContainText("ε");
});
