import { Bridge } from "./bridge.js";

/**
 * Does long work in a worker of its own, so that no click waits for it. The worker ends with
 * the work, which gives its memory back.
 * @param {(bridge: Bridge) => Promise<unknown>} work
 * @param {(error: Error) => void} onFailure
 * @returns {() => void} stops the work
 */
export function aside(work, onFailure) {
  const bridge = new Bridge();
  let stopped = false;
  function stop() {
    stopped = true;
    bridge.end(new Error("stopped"));
  }
  work(bridge)
    .catch((error) => stopped || onFailure(error))
    .finally(stop);
  return stop;
}
