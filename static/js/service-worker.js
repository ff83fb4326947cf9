// Opens the shell when the server is away. The server puts RELEASE ahead of this file.
/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// @ts-expect-error RELEASE is defined by the line that the server adds
const release = /** @type {{version: string, shell: string, files: string[]}} */ (RELEASE);
const PREFIX = `yahtzee ${worker.registration.scope} `;
const CACHE = PREFIX + release.version;
const PATIENCE_MS = 4000;

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([release.shell, ...release.files])));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(pageOrShell(request));
  else if (release.files.includes(new URL(request.url).pathname)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});

/** @param {Request} request */
async function pageOrShell(request) {
  const asked = fetch(request);
  /** @type {Promise<null>} */
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const page = await Promise.race([asked.catch(() => null), silence]);
  if (page && ![502, 504].includes(page.status)) return page;
  return (await caches.match(release.shell, { cacheName: CACHE, ignoreVary: true })) ?? asked;
}
