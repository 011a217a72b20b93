import assert from "node:assert/strict";
import { test } from "node:test";
import { withPowers } from "../src/ui/powers.js";

test("only a sentence with a long run is written with powers", () => {
  for (const [sentence, want] of [
    ["a a a b b b", ""],
    ["a a a a a a b b b b b b", "a⁶ b⁶"],
    [`${"a ".repeat(12)}c b b`, "a¹² c b²"],
  ]) {
    assert.equal(withPowers(sentence.split(" ")), want);
  }
});
