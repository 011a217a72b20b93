import assert from "node:assert/strict";
import { test } from "node:test";
import { difference, initial, nextJob, step } from "../src/state/scheduler.js";

const yes = (sentence) => ({ sentence, answer: "yes" });
const first = { examples: "a b", steps: [] };
const second = { ...first, steps: [yes("a a")] };

/** The machine with a worker that the test plays. */
class Run {
  state = initial;

  constructor(session) {
    if (session) this.change(session).drain();
  }

  send(event) {
    this.state = step(this.state, event);
    return this;
  }

  change(session, opened = 1) {
    return this.send({ kind: "changed", session, opened });
  }

  ask(id, needsRun = true) {
    return this.send({ kind: "asked", request: { id, needsRun } });
  }

  /** Does the next job, and names it. */
  work(status = { working: false }) {
    const job = nextJob(this.state);
    if (job?.kind === "update") this.send({ ...job, kind: "updated", status });
    if (job?.kind === "link") this.send({ kind: "linked", link: { of: job.session, fragment: "f" } });
    if (job?.kind === "request") this.send({ kind: "answered", id: job.id });
    return job?.id ?? job?.kind;
  }

  drain() {
    const done = [];
    for (let job = this.work(); job; job = this.work()) done.push(job);
    return done;
  }

  lose(unloaded = false) {
    return this.send({ kind: "lost", job: nextJob(this.state), unloaded, detail: "out of memory\nstack" });
  }
}

test("a link is read before any session is open, and a view waits for the run", () => {
  const run = new Run().ask(1).ask(2, false);
  assert.deepEqual(run.drain(), [2]);
  assert.deepEqual(run.change(first).drain(), ["update", "link", 1]);
});

test("a question is shown together with its link", () => {
  const run = new Run(first).change(second);
  run.work();
  assert.equal(run.state.shown.session, first);
  run.work();
  assert.equal(run.state.shown.session, second);
  assert.equal(run.state.link.of, second);
});

test("a long session's question does not wait for its link, which is made in a pause", () => {
  const long = { ...first, steps: Array(1000).fill(yes("a")) };
  const run = new Run(first).change(long);
  run.work();
  assert.equal(run.state.shown.session, long);
  assert.deepEqual(run.ask(1).drain(), [1]);
  assert.deepEqual(run.send({ kind: "rest" }).drain(), ["link"]);
  assert.deepEqual(run.change({ ...long, steps: [...long.steps, yes("b")] }).drain(), ["update"]);
});

test("a view that a change has overtaken is asked for again after it", () => {
  const run = new Run(first).ask(1).change(second).send({ kind: "overtaken" });
  assert.deepEqual(run.drain(), ["update", "link", 1]);
});

test("changes made while the worker is busy go out as one", () => {
  const third = { ...second, steps: [...second.steps, yes("b b")] };
  const job = nextJob(new Run(first).change(second).change(third).state);
  assert.deepEqual(difference(job.from, job.session), { fresh: false, settings: null, keep: 0, add: third.steps });
});

test("another session is sent whole, even if it is equal", () => {
  const job = nextJob(new Run(second).change(second, 2).state);
  assert.deepEqual(difference(job.from, job.session), { fresh: true, settings: first, keep: 0, add: second.steps });
});

test("looking around makes a new link but no new revision", () => {
  const run = new Run(first);
  assert.deepEqual(run.change({ ...first, view: { full: "matrix" } }).drain(), ["update", "link"]);
  assert.equal(run.state.revision, 1);
  run.change({ ...first, view: { at: "0" } }).drain();
  assert.equal(run.state.revision, 2);
});

test("long work is linked early, shows progress once slow, and holds views back", () => {
  const run = new Run(first).change(second).ask(1);
  assert.equal(run.work({ working: true }), "update");
  assert.equal(run.state.progress, null);
  assert.equal(run.work(), "link");
  run.send({ kind: "slow" }).work({ working: true, answered: 7 });
  assert.equal(run.state.progress.answered, 7);
  assert.deepEqual(run.drain(), ["update", 1]);
  assert.equal(run.state.progress, null);
});

test("stopping Finish keeps the target's answers so far", () => {
  const run = new Run(first).change({ ...first, steps: [yes("a a"), { target: -1 }] });
  run.send({ kind: "slow" }).send({ kind: "stop" }).work({ working: true, steps: 1, within: 40 });
  assert.deepEqual(run.state.shortened, [yes("a a"), { target: 40 }]);
  assert.equal(run.state.halted, null);
});

test("stopping other work halts, still links, and can go on", () => {
  const run = new Run(first).change(second).ask(1);
  run.send({ kind: "slow" }).send({ kind: "stop" }).work({ working: true, steps: 0, within: 0 });
  assert.equal(run.state.halted.cause, "stopped");
  assert.deepEqual(run.drain(), ["link"]);
  assert.deepEqual(run.send({ kind: "resume" }).drain(), ["update", 1]);
});

test("a Stop that comes after the work has ended stops nothing later", () => {
  const run = new Run(first).send({ kind: "stop" }).change(second);
  run.work({ working: true, steps: 0, within: 0 });
  assert.equal(run.state.halted, null);
});

test("after one crash a new worker gets the whole session", () => {
  const run = new Run(first).change(second).lose();
  assert.equal(run.state.worker, 1);
  assert.equal(nextJob(run.state).from, undefined);
  run.drain();
  assert.equal(run.state.shown.session, second);
});

test("two crashes halt, until the session is mended", () => {
  const run = new Run(first).change(second).lose().lose();
  assert.deepEqual(run.state.halted, { cause: "crashed", detail: "out of memory" });
  run.change({ ...second, view: { full: "graph" } });
  assert.deepEqual(run.drain(), ["link"]);
  assert.deepEqual(run.change(first).drain(), ["update", "link"]);
});

test("a view that crashes the worker is tried twice, and the others go on", () => {
  const run = new Run(first).ask(1).ask(2).lose();
  assert.deepEqual([run.work(), run.work()], ["update", 2]);
  assert.deepEqual(run.lose().drain(), ["update"]);
  assert.equal(run.state.halted, null);
});

test("a link that crashes the worker is given up, with the reason", () => {
  const run = new Run(first).change(second).lose().lose().lose();
  assert.match(run.state.link.error, /out of memory/);
  assert.deepEqual(run.drain(), []);
});

test("without the learner's code nothing runs and no request is lost, until Retry", () => {
  const run = new Run().ask(1, false).lose(true).change(first).change(second);
  assert.deepEqual(run.drain(), []);
  assert.deepEqual(run.send({ kind: "resume" }).drain(), [1, "update", "link"]);
  assert.equal(run.state.worker, 1);
});
