// Decides what the worker does next, and what the page may show of it. It is a pure state machine:
// learner.js runs its jobs, and feeds it their outcomes as events.
import { sameResult } from "./session.js";

/** @import { Session, Status } from "../types.js" */

/**
 * @typedef {{cause: "stopped" | "crashed" | "unloaded", detail: string}} Halt
 * @typedef {{of: Session, fragment: string, error?: string}} Link a fragment, or the reason that there is none
 * @typedef {{id: number, needsRun: boolean, retried?: boolean}} Request
 * @typedef {{session: Session, status: Status}} Outcome
 */

/**
 * @typedef {object} State
 * @property {Session | null} session as the user has it
 * @property {number} opened counts the sessions opened
 * @property {Request[]} requests oldest first
 * @property {number} worker goes up when the worker must be replaced
 * @property {{session: Session, opened: number, working: boolean} | null} held what the worker has
 * @property {Outcome | null} arrived waits for its link, so that the address changes with the question
 * @property {Outcome | null} shown
 * @property {number} revision goes up whenever views must be asked for again
 * @property {Link | null} link
 * @property {boolean} rested whether the user has paused since the last change
 * @property {Partial<Status> | null} progress of work that is taking a while; empty until it first reports
 * @property {boolean} stopping
 * @property {Session["steps"] | null} shortened the steps that the session must take, as Finish was stopped
 * @property {Halt | null} halted
 * @property {number} crashes since the last success
 */

/**
 * @typedef {{kind: "update", session: Session, opened: number, from?: Session}
 *   | {kind: "link", session: Session, held: boolean}
 *   | {kind: "request", id: number}} Job
 */

/**
 * @typedef {{kind: "changed", session: Session, opened: number}
 *   | {kind: "asked", request: Request}
 *   | {kind: "answered", id: number}
 *   | {kind: "updated", session: Session, opened: number, status: Status}
 *   | {kind: "linked", link: Link}
 *   | {kind: "lost", job: Job, unloaded: boolean, detail: string}
 *   | {kind: "halt", halt: Halt}
 *   | {kind: "overtaken" | "rest" | "slow" | "stop" | "resume"}} Event
 */

/** @type {State} */
export const initial = {
  session: null,
  opened: 0,
  requests: [],
  worker: 0,
  held: null,
  arrived: null,
  shown: null,
  revision: 0,
  link: null,
  rested: false,
  progress: null,
  stopping: false,
  shortened: null,
  halted: null,
  crashes: 0,
};

/** Making the link of a longer session, and putting it in the address bar, would delay this click and the next. */
const fewSteps = 1000;

/**
 * The most urgent piece of work, if there is any.
 * @param {State} state
 * @returns {Job | undefined}
 */
export function nextJob({ session, opened, requests, held, arrived, link, rested, halted }) {
  /** @type {(of: Session) => Job} */
  const linking = (of) => ({ kind: "link", session: of, held: held?.session === of });
  if (halted?.cause === "unloaded") return;
  if (arrived) return linking(arrived.session);
  const urgent = requests.find(({ needsRun }) => !needsRun);
  if (urgent) return { kind: "request", id: urgent.id };
  if (!session) return;
  const from = held?.opened === opened ? held.session : undefined;
  if (!halted && from !== session) return { kind: "update", session, opened, from };
  if (link?.of !== session && (rested || session.steps.length < fewSteps)) return linking(session);
  if (halted) return;
  if (held?.working) return { kind: "update", session, opened, from };
  return requests[0] && { kind: "request", id: requests[0].id };
}

/**
 * @param {State} state
 * @param {Event} event
 * @returns {State}
 */
export function step(state, event) {
  switch (event.kind) {
    case "changed": {
      // Mending a session that could not be computed is a reason to try again.
      const mended = state.session && !sameResult(state.session, event.session) && state.halted?.cause !== "unloaded";
      const next = { ...state, session: event.session, opened: event.opened, shortened: null, rested: false };
      return mended && state.halted ? resumed(next) : next;
    }
    case "asked":
      return { ...state, requests: [...state.requests, event.request] };
    case "answered":
      return { ...state, requests: state.requests.filter(({ id }) => id !== event.id) };
    case "overtaken":
      return state;
    case "rest":
      return { ...state, rested: true };
    case "updated":
      return updated(state, event);
    case "linked":
      return shown({ ...state, link: event.link });
    case "lost":
      return lost(state, event);
    case "slow":
      return state.halted ? state : { ...state, progress: state.progress ?? {} };
    case "stop":
      return { ...state, stopping: state.progress !== null };
    case "halt":
      return halted(state, event.halt);
    case "resume":
      return resumed(state);
  }
}

/** @type {(state: State, event: Outcome & {opened: number}) => State} */
function updated(state, { session, opened, status }) {
  const next = { ...state, held: { session, opened, working: status.working } };
  if (!status.working) {
    const arrived = { ...next, arrived: { session, status } };
    return session.steps.length < fewSteps && state.link?.of !== session ? arrived : shown(arrived);
  }
  if (!state.stopping) return { ...next, progress: state.progress && status };
  // The target grammar's answers so far stay. Any other work is put off.
  const steps = state.session?.steps ?? [];
  if (status.steps !== steps.length - 1 || !steps[status.steps].target || status.within === 0) {
    return halted(next, { cause: "stopped", detail: "" });
  }
  return { ...next, stopping: false, shortened: [...steps.slice(0, -1), { target: status.within }] };
}

/** @type {(state: State) => State} */
function shown(state) {
  const { arrived, shown: before, revision } = state;
  if (!arrived) return state;
  const same = before && sameResult(before.session, arrived.session);
  const idle = { arrived: null, progress: null, stopping: false, crashes: 0 };
  return { ...state, ...idle, shown: arrived, revision: same ? revision : revision + 1 };
}

/**
 * The worker has gone in the middle of a job. A crash may be the browser's doing, so the job gets one more try.
 * @type {(state: State, event: {job: Job, unloaded: boolean, detail: string}) => State}
 */
function lost(state, { job, unloaded, detail }) {
  const next = { ...state, held: null, arrived: null };
  if (unloaded) return halted({ ...next, halted: null }, { cause: "unloaded", detail });
  const failed = state.requests.find(({ id }) => job.kind === "request" && id === job.id);
  const others = state.requests.filter((request) => request !== failed);
  const replaced = {
    ...next,
    requests: failed && !failed.retried ? [...others, { ...failed, retried: true }] : others,
    link: job.kind === "link" && state.crashes ? { of: job.session, fragment: "", error: detail } : state.link,
    worker: state.worker + 1,
    crashes: state.crashes + 1,
  };
  return state.crashes ? halted(replaced, { cause: "crashed", detail: detail.split("\n")[0] }) : replaced;
}

/** @type {(state: State, halt: Halt) => State} */
const halted = (state, halt) => ({ ...state, halted: state.halted ?? halt, progress: null, stopping: false });

/** @type {(state: State) => State} */
const resumed = (state) => ({
  ...state,
  halted: null,
  crashes: 0,
  worker: state.halted?.cause === "unloaded" ? state.worker + 1 : state.worker,
});

/**
 * What the worker must be told to get from one session to another.
 * @param {Session | undefined} from
 * @param {Session} to
 */
export function difference(from, to) {
  let keep = 0;
  while (from && keep < to.steps.length && from.steps[keep] === to.steps[keep]) keep++;
  const same = from && from.view === to.view && sameResult({ ...from, steps: to.steps }, to);
  return { fresh: !from, settings: same ? null : { ...to, steps: [] }, keep, add: to.steps.slice(keep) };
}
