// One worker with the Go learner in it. It takes one call at a time.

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
   * @param {string} kind
   * @param {unknown} query
   * @param {Uint8Array} [file]
   * @returns {Promise<any>}
   */
  async call(kind, query, file) {
    if (this.#ended) throw this.#ended;
    const { json, bytes } = await new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#worker.postMessage({ kind, query: JSON.stringify(query), file });
    });
    const { value, error } = JSON.parse(json);
    if (error) throw new Error(error);
    return bytes.length ? { ...value, bytes } : value;
  }
}
