import { expect, isJohnAndMary, test } from "./playground.js";

// What each step must say, once its figures are computed.
const lessons = {
  "Contexts and expressions": ["Mary walks has 3 expressions", "It has 6", "8 expressions in all, and 8 contexts"],
  "The matrix and its blocks": [/64 cells.*44 questions/, "Only 3 of 44", "5 types"],
  "From types to rules": ["12 rules", "It has 5", /9 rules remain, and the sentence has 2 trees/],
  "Recursion from two examples": ["99 questions", "recursive", /1,537 trees.*99 answers, 2 were yes/],
  "Saving questions": ["44 questions", "asks 38, and saves 6", "37 questions", /asks 4\d,\d+ questions/],
  "When it goes wrong": [
    "only one example",
    /[2-9] sentences are missing, such as \w+ walks/,
    "fish",
    /takes \d+/,
    "makes 0 wrong",
    "makes a b b b",
  ],
  "From 300,000 questions": [
    "307,167 questions",
    /Just [\d,]{3,5} of 307,167.*1,474 rules/,
    /It asks 1?\d\d,.* 0 wrong.*invites/,
  ],
};

for (const [title, steps] of Object.entries(lessons)) {
  test(`lesson: ${title}`, async ({ app }) => {
    await app.button("Lessons").click();
    await app.page.getByRole("button", { name: title }).click();
    const lesson = app.page.getByRole("complementary", { name: "Lesson" });
    for (const [i, says] of steps.entries()) {
      await expect(lesson).toContainText(`step ${i + 1} of ${steps.length}`);
      await expect(lesson).toContainText(says, { timeout: 60_000 });
      await expect(app.page.getByTestId("lesson")).not.toContainText(/…|\(none\)/);
      if (await lesson.getByRole("spinbutton").count()) await lesson.getByRole("spinbutton").fill("3");
      await lesson.locator(".guess, .primary").first().click();
    }
    await expect(app.page.getByRole("heading", { name: title })).toHaveCount(0);
  });
}

test("an exercise is set, solved in a fresh profile and handed in", async ({ app, stranger }) => {
  await app.more("Set an exercise…");
  await app.page.getByLabel("Title").fill("Love and walks");
  await app.page.getByLabel("Task").fill("John and Mary walk, and love each other and themselves.");
  await expect(app.page.getByRole("dialog")).toContainText("it is not secret");
  await app.button("Make the link").click();
  const set = await app.page.getByLabel("Link", { exact: true }).inputValue();

  await app.page.getByRole("dialog").press("Escape");
  const student = await stranger(app.page.url());
  await student.page.goto(set);
  await expect(student.page.getByRole("heading", { name: "Love and walks" })).toBeVisible();
  await expect(student.page.getByRole("region")).toHaveCount(3);
  await expect(student.page.getByLabel("Target grammar")).toHaveCount(0);
  await student.type("John loves Mary");
  await student.answer(isJohnAndMary);
  await expect(student.page.getByTestId("exercise-verdict")).toContainText(/Not yet.*misses \w+ walks/);
  await expect(student.button("Finish")).toHaveCount(0);
  await student.type("John loves Mary\nMary walks");
  await student.answer(isJohnAndMary);
  await expect(student.page.getByTestId("exercise-verdict")).toContainText("Solved");
  await student.button("Hand in…").click();

  const teacher = await stranger(await student.page.getByLabel("Link", { exact: true }).inputValue());
  await expect(teacher.page.getByTestId("exercise-verdict")).toContainText(
    `Solved with ${await student.count()} answers`,
  );
});

test("a panel fills the screen, and the embedded form is compact", async ({ app }) => {
  await app.button("Full screen: Grammar").click();
  expect(await app.region("Grammar").boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 720 });
  await app.page.keyboard.press("Escape");
  await expect(app.question).toBeVisible();
  await app.open("./?embed");
  await expect(app.page.getByRole("region")).toHaveCount(3);
});
