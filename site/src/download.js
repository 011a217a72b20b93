// Downloads the learner, and says in the user's words why that failed.

const patienceSeconds = 15;

/**
 * Compiles a module while it arrives.
 * @param {string} url
 * @param {RequestCache} cache
 */
async function compile(url, cache) {
  const stall = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  function wait() {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), patienceSeconds * 1000);
  }
  function lost() {
    const stalled = `nothing arrived for ${patienceSeconds} seconds`;
    return Promise.reject(
      new Error(`${stall.signal.aborted ? stalled : "the transfer failed"}; check your connection`),
    );
  }
  /** @param {Response} response */
  async function follow({ body }) {
    for (const reader = body?.getReader(); reader && !(await reader.read()).done; ) wait();
    clearTimeout(timer);
  }
  try {
    wait();
    const response = await fetch(url, { cache, signal: stall.signal }).catch(lost);
    if (!response.ok) throw new Error(`the server answered with status ${response.status} for ${url}`);
    const arrived = follow(response.clone()).catch(lost);
    // Browsers insist on this type, which some hosts do not know. Only the host's own response
    // lets them keep the compiled code for the next visit.
    const headers = { "Content-Type": "application/wasm" };
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    const compiled = WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
    await Promise.all([arrived, compiled.catch(() => {})]);
    return await compiled;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} url */
export async function compileLearner(url) {
  // The browser's cache would keep a damaged copy for a year, so the second try replaces it.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    try {
      return await compile(url, cache);
    } catch (error) {
      if (!(error instanceof WebAssembly.CompileError)) throw error;
    }
  }
  throw new Error(`the server's ${url} is incomplete or damaged, or this browser is too old for it`);
}
