// Keeps the worker in step with the session. The worker is only a cache: a new one is sent the
// whole session, and so a crash loses nothing.
import { batch, computed, effect, signal } from "@preact/signals";
import { Bridge, Crash, Unloaded } from "./bridge.js";
import { change, opened, sameResult, session } from "./session.js";

/** @import { Session, Status } from "../types.js" */

export const status = signal(/** @type {Status | null} */ (null));

/** Goes up whenever views must be asked for again. */
export const revision = signal(0);

/** The session that the status is of. */
const settled = signal(/** @type {Session | null} */ (null));

/** Whether what is on screen belongs to the session as it is now. */
export const current = computed(() => settled.value !== null && sameResult(settled.value, session.value));

/** The status of work that is taking a while; empty until the learner first reports. */
export const progress = signal(/** @type {Partial<Status> | null} */ (null));

/** Why the learner is not running, if it is not. */
export const halted = signal(/** @type {{cause: "stopped" | "crashed" | "unloaded", detail: string} | null} */ (null));

/** The fragment for a session, or the reason that it has none. */
export const link = signal(/** @type {{of: Session, fragment: string, error?: string} | null} */ (null));

/** @typedef {{kind: string, query: unknown, file?: Uint8Array, resolve(value: any): void, reject(error: unknown): void, dropped?(): boolean}} Request */

/** @type {Request[]} */
const requests = [];
const withoutRun = ["link", "readLink", "readSession", "readTarget", "readText"];

let bridge = new Bridge();
/** What the worker holds. @type {{session: Session, opened: number, working: boolean} | null} */
let held = null;
let pumping = false;
let stopping = false;
let crashes = 0;

/**
 * Asks Go for something, once it has caught up with the session.
 * @param {string} kind a route of learner/view
 * @param {unknown} [query]
 * @param {{file?: Uint8Array, dropped?(): boolean}} [options] a dropped request is never sent or settled
 * @returns {Promise<any>}
 */
export function ask(kind, query = {}, options = {}) {
  return new Promise((resolve, reject) => {
    requests.push({ kind, query, resolve, reject, ...options });
    pump();
  });
}

const behind = () => opened.value > 0 && (held?.session !== session.value || held.working);

/** The next piece of work, most urgent first. */
function nextJob() {
  if (halted.value?.cause === "unloaded") return;
  const urgent = requests.findIndex(({ kind }) => withoutRun.includes(kind));
  if (urgent >= 0) return () => send(urgent);
  const unlinked = opened.value > 0 && link.value?.of !== session.value;
  if (halted.value) return unlinked ? () => makeLink(session.value) : undefined;
  if (behind() && !(unlinked && held?.session === session.value)) return update;
  if (unlinked) return () => makeLink(session.value);
  if (held && requests.length) return () => send(0);
}

async function pump() {
  if (pumping) return;
  pumping = true;
  await null; // changes made together go out together
  for (let job = nextJob(); job; job = nextJob()) await job().catch(recover);
  pumping = false;
}

/** @param {number} index */
async function send(index) {
  const [request] = requests.splice(index, 1);
  if (request.dropped?.()) return;
  try {
    request.resolve(await bridge.call(request.kind, request.query, request.file));
  } catch (error) {
    const again = error instanceof Unloaded || (error instanceof Crash && !retried.has(request));
    retried.add(request);
    if (again) requests.push(request);
    else request.reject(error);
    if (error instanceof Crash || error instanceof Unloaded) throw error;
  }
}

const retried = new WeakSet();

/** @param {Session} of */
async function makeLink(of) {
  try {
    link.value = { of, fragment: await bridge.call("link", held?.session === of ? null : of) };
  } catch (error) {
    link.value = { of, fragment: "", error: /** @type {Error} */ (error).message };
    if (error instanceof Crash || error instanceof Unloaded) throw error;
  }
}

/**
 * @param {Session | undefined} from
 * @param {Session} to
 */
function difference(from, to) {
  let keep = 0;
  while (from && keep < to.steps.length && from.steps[keep] === to.steps[keep]) keep++;
  const same = from && from.view === to.view && sameResult({ ...from, steps: to.steps }, to);
  return { fresh: !from, settings: same ? null : { ...to, steps: [] }, keep, add: to.steps.slice(keep) };
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let slowTimer;

async function update() {
  const [next, number] = [session.value, opened.value];
  slowTimer ??= setTimeout(() => (progress.value ??= {}), 250);
  /** @type {Status} */
  const reply = await bridge.call("update", difference(held?.opened === number ? held.session : undefined, next));
  held = { session: next, opened: number, working: reply.working };
  if (reply.working) {
    if (progress.value) progress.value = reply;
    if (stopping) stopAt(reply);
    return;
  }
  // The address changes with the question, unless making the link would delay it.
  if (next.steps.length < 1000 && link.value?.of !== next) await makeLink(next);
  crashes = 0;
  batch(() => {
    endWork();
    if (!settled.value || !sameResult(settled.value, next)) revision.value++;
    status.value = reply;
    settled.value = next;
  });
}

function endWork() {
  clearTimeout(slowTimer);
  slowTimer = undefined;
  stopping = false;
  progress.value = null;
}

/** @param {Status} reached */
function stopAt({ steps, within }) {
  const all = session.value.steps;
  if (steps !== all.length - 1 || !all[steps].target || within === 0) return halt("stopped");
  stopping = false;
  change({ steps: [...all.slice(0, -1), { target: within }] }, "finish");
}

/** Ends long work. The target grammar's answers so far stay; any other work is put off. */
export function stop() {
  stopping = true;
  setTimeout(() => {
    if (!stopping) return;
    halt("stopped");
    bridge.end(new Crash("stopped"));
  }, 1000);
}

/**
 * @param {"stopped" | "crashed" | "unloaded"} cause
 * @param {string} [detail]
 */
export function halt(cause, detail = "") {
  endWork();
  halted.value ??= { cause, detail };
}

/** @param {Error} error */
function recover(error) {
  bridge.end(error);
  held = null;
  if (error instanceof Unloaded) {
    halted.value = null;
    return halt("unloaded", error.message);
  }
  bridge = new Bridge();
  if (++crashes > 1) halt("crashed", error.message.split("\n")[0]);
}

export function resume() {
  if (halted.peek()?.cause === "unloaded") bridge = new Bridge();
  crashes = 0;
  halted.value = null;
  pump();
}

// Mending a session that could not be computed is a reason to try again.
let last = session.peek();
effect(() => {
  const mended = !sameResult(last, session.value);
  last = session.value;
  if (mended && halted.peek() && halted.peek()?.cause !== "unloaded") resume();
  pump();
});
