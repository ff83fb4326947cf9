// Keeps one whole version of the app, and opens the shell when no server answers.
/* global RELEASE */

/**
 * @typedef {object} Release which the server writes ahead of this file
 * @property {string} version @property {boolean} site @property {string} shell
 * @property {string[]} files @property {string} runtime_version
 * @property {Record<string, number>} runtime @property {Record<string, number>} app
 * @property {string[]} optional
 */
// @ts-expect-error see above
const release = /** @type {Release} */ (RELEASE);
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `yahtzee ${scope} `;
const APP = `${PREFIX}app ${release.version}`;
const RUNTIME = `${PREFIX}runtime ${release.runtime_version}`;
const SILENCE_MS = 1500;

/** @param {RequestInfo} request @param {string} [cacheName] */
const kept = (request, cacheName) => caches.match(request, { cacheName, ignoreVary: true });

/** @param {string} kind @returns {Promise<string[]>} the oldest first */
const versions = async (kind) => (await caches.keys()).filter((name) => name.startsWith(PREFIX + kind));

/** @param {string} url @param {number} size @param {(bytes: number) => void} count */
async function fetchWhole(url, size, count) {
  const response = await fetch(url);
  const chunks = [];
  for (const reader = response.ok && response.body?.getReader(); reader; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    count(value.length);
  }
  let body = new Blob(chunks);
  let type = response.headers.get("Content-Type") ?? "";
  if (url.endsWith(".wasm.gz")) {
    type = "application/wasm";
    // Some hosts announce a .gz as an encoding, and then the browser has unpacked it already.
    if ((await body.slice(1, 4).text()) === "asm") size = body.size;
    else if (body.size === size) {
      body = await new Response(body.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
      size = body.size;
    }
  }
  if (body.size !== size) throw new Error("not the file that was asked for");
  return new Response(body, { headers: { "Content-Type": url.endsWith(".mjs") ? "text/javascript" : type } });
}

/** @type {Promise<void> | undefined} */
let downloading;
/** @type {Set<MessagePort>} */
const listeners = new Set();

/** The app comes last, so that finding it means that all is there. */
async function download() {
  const sizes = Object.values({ ...release.runtime, ...release.app });
  const total = sizes.reduce((sum, size) => sum + size);
  let loaded = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    loaded += bytes;
    for (const port of listeners) port.postMessage(loaded / total);
  };
  for (const [name, files] of Object.entries({ [RUNTIME]: release.runtime, [APP]: release.app })) {
    const cache = await caches.open(name);
    for (const [url, size] of Object.entries(files)) {
      if (await cache.match(url)) count(size);
      else await cache.put(url, await fetchWhole(url, size, count));
    }
  }
}

/** A phone that could play offline still can the moment that this version takes over. */
async function install() {
  const earlier = (await versions("app")).filter((name) => name !== APP);
  try {
    const cache = await caches.open(APP);
    await cache.addAll([release.shell, ...release.files]);
    const had = await Promise.all(earlier.map(async (name) => (await caches.open(name)).keys()));
    const names = had.flat().map(({ url }) => url.split("/").at(-1));
    if (names.includes("app.zip")) await download();
    await cache.addAll(release.optional.filter((url) => names.includes(url.split("/").at(-1))));
  } catch (error) {
    await caches.delete(APP);
    throw error;
  }
  await worker.skipWaiting();
}

/** The version before this one stays, for the pages that are still open on it. */
async function takeOver() {
  for (const kind of ["app", "runtime"]) {
    const others = (await versions(kind)).filter((name) => name !== APP && name !== RUNTIME);
    await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/** The shell, holding the last screen if that was at this address. @param {URL} url */
async function shell(url) {
  const [frame, screen] = await Promise.all([kept(release.shell, APP), kept(`${scope}last-screen`, APP)]);
  if (!frame) return null;
  let html = (await frame.text()).replaceAll('="./', `="${new URL(scope).pathname}`);
  if (screen?.headers.get("Address")?.split("?")[0] === url.pathname) {
    const last = await screen.text();
    html = html.replace(/(<div id="app"[^>]*>)[^]*(<\/div>\s*<dialog id="sheet")/, (_, top, end) => top + last + end);
  }
  const policy = frame.headers.get("Content-Security-Policy") ?? "";
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy } });
}

/** @param {Request} request */
async function open(request) {
  const url = new URL(request.url);
  if (release.site) return (await shell(url)) ?? fetch(request);
  const asked = fetch(request);
  /** @type {Promise<null>} */
  const silence = new Promise((resolve) => setTimeout(resolve, SILENCE_MS, null));
  const page = await Promise.race([asked.catch(() => null), silence]);
  // A server that lost a game may yet get it back from this phone.
  const lost = page?.status === 404 && request.url.startsWith(`${scope}games/`);
  return page && page.status <= 500 && !lost ? page : ((await shell(url)) ?? asked);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  if (event.data.download !== release.version) return port.postMessage("other version");
  listeners.add(port);
  downloading ??= download().finally(() => (downloading = undefined));
  const outcome = downloading.then(
    () => "done",
    (error) => error.name,
  );
  event.waitUntil(outcome.then((word) => listeners.delete(port) && port.postMessage(word)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split("?")[0];
  const isPage = path === "index.html" || !/\.\w+$|^(api\/|healthz)/.test(path);
  if (request.mode === "navigate" && isPage) event.respondWith(open(request));
  else if (/^(assets|engine)\//.test(path)) event.respondWith(kept(request).then((file) => file ?? fetch(request)));
});
