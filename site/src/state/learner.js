// Keeps the worker in step with the session, by running the jobs of scheduler.js. The worker is only
// a cache: a new one is sent the whole session, and so a crash loses nothing.
import { computed, effect, signal, untracked } from "@preact/signals";
import { Bridge, Crash, Unloaded } from "./bridge.js";
import { difference, initial, nextJob, step } from "./scheduler.js";
import { clearSelection } from "./selection.js";
import { change, opened, sameResult, session } from "./session.js";

/** @import { Query, Reply, Route } from "../types.js" */
/** @import { Event, Halt, Job } from "./scheduler.js" */

const state = signal(initial);

export const status = computed(() => state.value.shown?.status ?? null);
export const revision = computed(() => state.value.revision);
export const progress = computed(() => state.value.progress);
export const halted = computed(() => state.value.halted);
export const link = computed(() => state.value.link);

/** Whether what is on screen belongs to the session as it is now. */
export const current = computed(() => {
  const { shown } = state.value;
  return shown !== null && sameResult(shown.session, session.value);
});

/**
 * Whether the question on screen has had no answer yet. It may be older than a setting: a click
 * on Yes takes the focus from a text field, which changes the session just before the answer.
 */
export const answerable = computed(
  () => state.value.shown?.session.steps === session.value.steps && !halted.value && !progress.value,
);

/** @typedef {{kind: Route, query: Query<Route>, file?: Uint8Array, resolve(value: any): void, reject(error: unknown): void, dropped?(): boolean}} Call */

/** By request's id. @type {Map<number, Call>} */
const calls = new Map();
let asked = 0;
/** @type {Route[]} */
const withoutRun = ["advice", "link", "readLink", "readSession", "readText"];

/** Milliseconds before work shows progress, before the user is at rest, and before work that does not stop is ended. */
const patience = { slow: 250, rest: 400, stop: 1000 };

let bridge = new Bridge();
let pumping = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let slowTimer;

function watchForSlowness() {
  slowTimer ??= setTimeout(() => send({ kind: "slow" }), patience.slow);
}

/** @param {Event} event */
function send(event) {
  const before = state.peek();
  const after = step(before, event);
  if (after.worker !== before.worker) {
    bridge = new Bridge();
    clearSelection(); // its ids were the old worker's
  }
  if (after.shown !== before.shown || after.halted) {
    clearTimeout(slowTimer);
    slowTimer = undefined;
  }
  // A change may have to wait for a slow view, and then too the user sees progress and can stop it.
  if (event.kind === "changed" && !after.halted) watchForSlowness();
  state.value = after;
  if (after.shortened && !before.shortened) change({ steps: after.shortened }, "finish");
  pump();
}

async function pump() {
  if (pumping) return;
  pumping = true;
  await null; // changes made together go out together
  for (let job = nextJob(state.peek()); job; job = nextJob(state.peek())) {
    try {
      send(await run(job));
    } catch (error) {
      recover(job, /** @type {Error} */ (error));
    }
  }
  pumping = false;
}

/** @param {unknown} error */
function rethrowIfFatal(error) {
  if (error instanceof Crash || error instanceof Unloaded) throw error;
}

/** @type {(job: Job) => Promise<Event>} */
async function run(job) {
  if (job.kind === "update") {
    watchForSlowness();
    return { ...job, kind: "updated", status: await bridge.call("update", difference(job.from, job.session)) };
  }
  if (job.kind === "link") {
    const of = job.session;
    try {
      return { kind: "linked", link: { of, fragment: await bridge.call("link", job.held ? null : of) } };
    } catch (error) {
      rethrowIfFatal(error);
      return { kind: "linked", link: { of, fragment: "", error: /** @type {Error} */ (error).message } };
    }
  }
  const call = /** @type {Call} */ (calls.get(job.id));
  const before = session.peek();
  try {
    if (!call.dropped?.()) {
      const reply = await bridge.call(call.kind, call.query, call.file);
      // Drawing a view that a click has overtaken would delay the question. It stays in line.
      if (call.dropped && !sameResult(before, session.peek())) return { kind: "overtaken" };
      call.resolve(reply);
    }
  } catch (error) {
    rethrowIfFatal(error);
    call.reject(error);
  }
  calls.delete(job.id);
  return { kind: "answered", id: job.id };
}

/** @type {(job: Job, error: Error) => void} */
function recover(job, error) {
  bridge.end(error);
  send({ kind: "lost", job, unloaded: error instanceof Unloaded, detail: error.message });
  if (job.kind !== "request" || state.peek().requests.some(({ id }) => id === job.id)) return;
  calls.get(job.id)?.reject(error);
  calls.delete(job.id);
}

/**
 * Asks Go for something, once it has caught up with the session.
 * @template {Route} Kind
 * @param {Kind} kind a route of learner/view
 * @param {Query<Kind>} query
 * @param {{file?: Uint8Array, dropped?(): boolean}} [options] a dropped request is never sent or settled,
 *   and one that can be dropped may be sent again
 * @returns {Promise<Reply<Kind>>}
 */
export function ask(kind, query, options = {}) {
  return new Promise((resolve, reject) => {
    calls.set(++asked, { kind, query, resolve, reject, ...options });
    send({ kind: "asked", request: { id: asked, needsRun: !withoutRun.includes(kind) } });
  });
}

/** @type {(cause: Halt["cause"], detail?: string) => void} */
export const halt = (cause, detail = "") => send({ kind: "halt", halt: { cause, detail } });

export const resume = () => send({ kind: "resume" });

/** Ends long work. */
export function stop() {
  send({ kind: "stop" });
  setTimeout(() => {
    if (!state.peek().stopping) return;
    halt("stopped");
    bridge.end(new Crash("stopped"));
  }, patience.stop);
}

effect(() => {
  const now = { session: session.value, opened: opened.value };
  if (!now.opened) return;
  untracked(() => send({ kind: "changed", ...now }));
  const timer = setTimeout(() => send({ kind: "rest" }), patience.rest);
  return () => clearTimeout(timer);
});
