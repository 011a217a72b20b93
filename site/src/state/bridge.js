// One worker with the Go learner in it. It takes one call at a time.

/** @import { Fault, Query, Reply, Route } from "../types.js" */

/** Go has refused a request. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.line ? `line ${fault.line}, column ${fault.column}: ${fault.message}` : fault.message);
    this.fault = fault;
  }
}

/** The worker is gone, and a new one must be made. */
export class Crash extends Error {}

/** The learner's code could not be fetched. */
export class Unloaded extends Error {}

export class Bridge {
  #name = `emile ${Math.random()}`;
  #worker = new Worker(WORKER_FILE, { name: this.#name });
  /** @type {{resolve(reply: {json: string, bytes: Uint8Array}): void, reject(error: Error): void} | undefined} */
  #waiting;
  /** @type {Error | undefined} */
  #ended;

  constructor() {
    this.#worker.onerror = () => this.end(new Unloaded("its script did not load"));
    this.#worker.onmessage = ({ data }) => {
      if (data.locked) navigator.locks.request(this.#name, () => this.end(new Crash("the browser ended it")));
      else if (data.unloaded) this.end(new Unloaded(data.unloaded));
      else if (data.crashed) this.end(new Crash(data.crashed));
      else this.#waiting?.resolve(data);
    };
  }

  /** @param {Error} cause */
  end(cause) {
    this.#ended ??= cause;
    this.#worker.terminate();
    this.#waiting?.reject(this.#ended);
  }

  /**
   * A reply's bulk data, if it has any, is its `bytes`.
   * @template {Route} Kind
   * @param {Kind} kind
   * @param {Query<Kind>} query
   * @param {Uint8Array} [file]
   * @returns {Promise<Reply<Kind>>}
   */
  async call(kind, query, file) {
    if (this.#ended) throw this.#ended;
    const { json, bytes } = await new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#worker.postMessage({ kind, query: JSON.stringify(query), file });
    });
    const { value, fault } = JSON.parse(json);
    if (fault) throw new Refusal(fault);
    return bytes.length ? { ...value, bytes } : value;
  }
}
