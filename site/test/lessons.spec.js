import { emile, expect, isJohnAndMary, test } from "./playground.js";

// A step is what its text must say, or that and a check of its other claims, or of what it invites.

const textOf = (app) => app.page.getByTestId("lesson");

/** The members of each type of the session on the page. */
const types = (app) => JSON.parse(emile(["replay", "--format", "json", app.page.url()])).types.map((t) => t.members);

const alike = (a, b) => (app) => expect(types(app)).toContainEqual(expect.arrayContaining([a, b]));

/** The tree on the page has a node over exactly these words. */
const hasPhrase =
  (words, label = "") =>
  async (app) => {
    const trees = app.region("Parse trees");
    await trees.getByLabel("As text").check();
    await expect(
      trees.getByRole("listitem").filter({ hasText: new RegExp(`: ${label}.* covers ${words}$`) }),
    ).not.toHaveCount(0);
  };

const afterTwoAnswers = (says) => async (app) => {
  await app.answer(isJohnAndMary, 2);
  await expect(textOf(app)).toContainText(says);
};

const lessons = {
  "Contexts and expressions": [
    "there are 3 expressions",
    "It has 6",
    ["8 expressions in all, and 8 contexts", afterTwoAnswers("You have answered 2 questions, with 42 to go")],
  ],
  "The matrix and its blocks": [
    [/64 cells.*leaves 44 questions/, afterTwoAnswers(/64 cells.*with 42 to go/)],
    [
      "Only 3 of 44",
      async (app) => {
        await app.button("Undo").click();
        await expect(textOf(app)).toContainText("You have changed what this step is about");
        await app.button("Start the step again").click();
        await expect(textOf(app)).toContainText("Only 3 of 44");
      },
    ],
    ["5 types", alike("John", "Mary")],
  ],
  "From types to rules": [
    "12 rules",
    [
      "John loves Mary has 5 trees",
      async (app) => {
        await app.after(() => app.page.getByLabel("Sentence to parse").fill("Mary walks"));
        await expect(textOf(app)).toContainText("John loves Mary has 5 trees");
      },
    ],
    /9 rules remain, and John loves Mary has 2 trees.*exactly the language's/,
  ],
  "Recursion from two examples": [
    ["leaves 99 questions", afterTwoAnswers("with 97 to go")],
    ["recursive", alike("a b", "a b a b")],
    /1,537 trees.*99 answers, 2 were yes.*agrees with the language/,
  ],
  "Saving questions": [
    ["leaves 44 questions", afterTwoAnswers("with 42 to go")],
    [
      "asks 38, and saves 6",
      async (app) => {
        await app.page.locator(".timeline input").fill("2");
        await expect(textOf(app)).toContainText("It asks 38 in all. The timeline stands after 2 answers");
      },
    ],
    [
      "leaves 37 questions",
      async (app) => {
        await app.page.getByLabel("Search the answers").fill("loves");
        const asked = (sentence) => app.region("Answers").getByText(sentence, { exact: true });
        await expect(asked("loves Mary")).toBeVisible();
        await expect(asked("loves John")).toHaveCount(0);
      },
    ],
    /asks 4\d,\d+ questions, and saves 2\d\d,/,
  ],
  "When it goes wrong": [
    "only one example",
    [
      /It is not: the grammar misses [2-9] sentences, such as \w+ walks.*Add a missing/,
      async (app) => {
        await app.type("John loves Mary\nMary walks");
        await expect(textOf(app)).toContainText(/With your examples, the grammar has exactly.*no example has\.$/);
        await app.type("");
        await expect(textOf(app)).toContainText("You have changed what this step is about");
      },
    ],
    "fish is a noun",
    ["takes 12 of them", (app) => expect(types(app)).toContainEqual(["fish"])],
    "makes no wrong sentence",
    /makes \d+ wrong sentences?(:|, such as) a b b b/,
  ],
  "From 300,000 questions": [
    "307,167 questions",
    /Just ([12],)?\d{3} of 307,167.*1,474 rules, and still misses/,
    /It asks 1?\d\d, .*misses [\d,]+ sentences, such as [\w ]*invites[\w ]*\./,
  ],
  "Text, questions and brackets": [
    "From ten sentences",
    [
      /It can. The grammar .*makes \d+ wrong sentences/,
      async (app) => {
        await app.type("the dog sleeps");
        await expect(textOf(app)).toContainText("With your examples, the grammar misses");
      },
    ],
    /and [1-9]\d* of the answers are no. Now the grammar has exactly/,
    ["too, has exactly", hasPhrase("a bird chases")],
    ["the grammar has exactly", hasPhrase("chases the dog", "VP")],
  ],
  "Why examples are not enough": [
    "they also fit",
    "Gold (1967)",
    /[1-9]\d* of them with no, and the grammar agrees with the language/,
    /now a⁺b⁺, and .* the grammar agrees with the language/,
  ],
  "Angluin's table": [
    ["leaves 16 questions", afterTwoAnswers("with 14 to go")],
    [
      "There are 2",
      (app) => {
        const parities = (members) => [...new Set(members.map((member) => member.replace(/[^a]/g, "").length % 2))];
        expect(types(app).map(parities).sort()).toEqual([[0], [1]]);
      },
    ],
    "substitutable",
    ["It is not", (app) => expect(types(app)).toContainEqual(["fish"])],
  ],
  "A language that no": [
    "agrees with the language",
    ["Answer the learner's questions", afterTwoAnswers("pumping lemma")],
    "none got a yes, and the shortest sentence that the grammar misses is a a a a b b b b c c c c.",
  ],
};

for (const [title, steps] of Object.entries(lessons)) {
  test(`lesson: ${title}`, async ({ app }) => {
    await app.button("Lessons").click();
    await app.page.getByRole("button", { name: title }).click();
    const lesson = app.page.getByRole("complementary", { name: "Lesson" });
    for (const [i, step] of steps.entries()) {
      const [says, holds] = [step].flat();
      await expect(lesson).toContainText(`step ${i + 1} of ${steps.length}`);
      await expect(textOf(app)).toContainText(says, { timeout: 60_000 });
      await app.page.waitForURL(/#v/);
      await holds?.(app);
      if (await lesson.getByRole("spinbutton").count()) await lesson.getByRole("spinbutton").fill("3");
      await lesson.locator(".guess, .primary").first().click();
    }
    await expect(app.page.getByRole("heading", { name: title })).toHaveCount(0);
    if (title === Object.keys(lessons).at(-1)) await expect(app.question).toBeVisible();
  });
}

test("a lesson is not autosaved, and leaving it returns to one's own work", async ({ app }) => {
  await app.answer(isJohnAndMary, 3);
  await app.button("Lessons").click();
  await app.page.getByRole("button", { name: "The matrix and its blocks" }).click();
  await afterTwoAnswers("with 42 to go")(app);
  await app.page.reload();
  await expect(textOf(app)).toContainText("with 42 to go");
  await app.answer(isJohnAndMary, 2);
  await app.button("Leave the lesson").click();
  await expect(app.answered).toHaveText("3 answered");
  await app.answer(isJohnAndMary, 1);
  await app.more("Recent sessions…");
  await expect(app.page.getByRole("dialog").getByRole("listitem")).toHaveText([/4 answers/]);
});
