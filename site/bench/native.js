// Measurements of the command line and of Go's benchmarks.
import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import nearley from "nearley";
import { root, testdata } from "../test/playground.js";
import { median, ms, times } from "./figures.js";

export const scratch = mkdtempSync(join(tmpdir(), "emile-bench-"));
const go = (...args) => execFileSync("go", args, { cwd: root, encoding: "utf8" });
go("build", "-o", scratch, ".", "./learner/cmd/emile");

export const emile = (args, input) =>
  execFileSync(join(scratch, "emile"), args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });

export function file(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** The median of five timings, in milliseconds. */
function timed(work) {
  return median(
    Array.from({ length: 5 }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}

export const john = file("john.cfg", testdata("john-extended/target.cfg"));

export const learn = (method, examples) =>
  emile(["learn", "--method", method, "--oracle-grammar", john, "-"], examples);
export const timeToLearn = (method, examples) => timed(() => learn(method, examples));

/** Runs Go benchmarks, and returns milliseconds and megabytes allocated by name. */
export function benchmarks(folder, pattern) {
  const output = go(
    "test",
    `./learner/${folder}`,
    "-p",
    "1",
    "-run",
    "^$",
    "-bench",
    pattern,
    "-benchmem",
    "-benchtime=200ms",
  );
  const lines = output.matchAll(
    /^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+([\d.]+) ns\/op(?:\s+([\d.]+) questions)?.*?(\d+) B\/op/gm,
  );
  return Object.fromEntries(
    [...lines].map(([, name, ns, questions, bytes]) => [
      name,
      { ms: ns / 1e6, mb: bytes / 1e6, questions: Number(questions) },
    ]),
  );
}

/** The same grammar and sentences as the parser's Go benchmark. */
function againstNearley() {
  const grammar = learn("basic", testdata("thesis/40-1.txt"));
  const path = file("learned.cfg", grammar);
  const candidates = ["40-1", "40-2", "40-3", "30-1"].map((name) => testdata(`thesis/${name}.txt`)).join("");
  const sentences = [...emile(["parse", path], candidates).matchAll(/^[1-9]\d*\t(.*)$/gm)]
    .slice(0, 100)
    .map((m) => m[1].split(" "));
  const symbol = (s) => (s.startsWith("'") ? { literal: s.slice(1, -1) } : s);
  const ParserRules = [...grammar.matchAll(/^(\S+) -> (.*)$/gm)].flatMap(([, name, rights]) =>
    rights.split(" | ").map((right) => ({ name, symbols: right.split(" ").map(symbol), postprocess: () => null })),
  );
  return timed(() => {
    const compiled = nearley.Grammar.fromCompiled({ ParserRules, ParserStart: "S" });
    for (const words of sentences) {
      if (!new nearley.Parser(compiled).feed(words).results.length) throw new Error(`nearley rejects ${words}`);
    }
  });
}

export function* nativeRows() {
  const sample = benchmarks("emile", "Sample40/(plain|basic)");
  const [plain, basic] = [sample["Sample40/plain"].ms, sample["Sample40/basic"].ms];
  yield ["`basic` on sample 40-1, natively", `${ms(basic)} against ${ms(plain)}: ${times(plain / basic)}`];

  const guided = [1, 2, 3, 4, 5].map((n) => timeToLearn("guided", testdata(`john-extended/sample-${n}.txt`)));
  yield ["`guided` on each `john-extended` case, command line", guided.map(ms).join(", ")];

  const parsing = benchmarks("parser", "Grammar/(count|nltk|load)");
  const [ours, nltk, peer] = [
    parsing["LearnedGrammar/count"].ms,
    parsing["LearnedGrammar/nltk-recognise"].ms,
    againstNearley(),
  ];
  yield [
    "counting the trees of 100 sentences under 1,474 rules",
    `${ms(ours)}; NLTK ${ms(nltk)}: ${times(nltk / ours)}; nearley ${ms(peer)}: ${times(peer / ours)}`,
  ];
  const [load, all, used] = ["load/rules=30000", "count/rules=30000", "count/rules=300"].map((name) =>
    ms(parsing[`GeneratedGrammar/${name}`].ms),
  );
  yield [
    "a grammar of 30,000 rules",
    `loads in ${load}; 100 sentences take ${all}, and ${used} under the 300 rules that they can use`,
  ];
}
