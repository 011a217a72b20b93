// Runs the Go learner off the main thread. It holds nothing that the page cannot replay.
import "go-runtime";
import { compileLearner } from "./download.js";

async function start() {
  const go = new Go();
  go.run(await WebAssembly.instantiate(await compileLearner(LEARNER_FILE), go.importObject));
}

const started = start().then(
  () => true,
  (error) => postMessage({ unloaded: error.message }),
);

// The page learns of this worker's death, whatever the cause, by getting this lock.
navigator.locks?.request(self.name, () => {
  postMessage({ locked: true });
  return new Promise(() => {});
});

self.onmessage = async ({ data: { kind, query, file } }) => {
  if (!(await started)) return;
  try {
    const reply = emile(kind, query, file ?? new Uint8Array());
    if (!Array.isArray(reply)) throw new Error(reply ?? "the learner ran out of memory");
    postMessage({ json: reply[0], bytes: reply[1] }, { transfer: [reply[1].buffer] });
  } catch (error) {
    postMessage({ crashed: String(error) });
  }
};
