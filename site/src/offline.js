// The service worker. It keeps one whole release, and takes over from the last one only when
// no tab uses that any more.
const prefix = `emile ${location.href} `;
const name = prefix + RELEASE;

/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} LifeEvent */
/** @typedef {Event & {request: Request, respondWith(response: Promise<Response>): void}} FetchEvent */

async function install() {
  const cache = await caches.open(name);
  // A damaged learner fails the integrity check, and so is never kept.
  const requests = FILES.map(
    (file) => new Request(file, { cache: file === "./" ? "no-cache" : "default", integrity: INTEGRITY[file] }),
  );
  await cache.addAll(requests);
}

async function dropOtherReleases() {
  for (const key of await caches.keys()) {
    if (key.startsWith(prefix) && key !== name) await caches.delete(key);
  }
}

/** @param {Request} request */
async function respond(request) {
  const isPage = request.mode === "navigate" && /^(index\.html)?$/.test(relative(request.url));
  const cached = await caches.match(isPage ? "./" : request, { cacheName: name, ignoreVary: true });
  if (!cached) return fetch(request);
  if (!isPage) return cached;
  // The page names its release's files, so the newest page is tried first.
  const fresh = await fetch(request, { signal: AbortSignal.timeout(3000) }).catch(() => null);
  return fresh?.ok ? fresh : cached;
}

/** @param {string} url */
const relative = (url) => new URL(url).pathname.slice(new URL(".", location.href).pathname.length);

addEventListener("install", (event) => /** @type {LifeEvent} */ (event).waitUntil(install()));
addEventListener("activate", (event) => /** @type {LifeEvent} */ (event).waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => {
  const fetching = /** @type {FetchEvent} */ (event);
  fetching.respondWith(respond(fetching.request));
});

export {};
