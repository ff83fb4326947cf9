// Keeps one whole version of the app, and opens the shell when no server answers.
/* global RELEASE */

/**
 * @typedef {object} Download a large file, which comes in pieces
 * @property {string} url @property {string} type @property {boolean} gzipped @property {string[]} pieces
 */
/**
 * @typedef {object} Release which the server writes ahead of this file
 * @property {string} version @property {boolean} site @property {string} shell
 * @property {string[]} files @property {string[]} pages @property {string} runtime_version
 * @property {Download[]} runtime @property {Download} app @property {Download[]} tables
 */
// @ts-expect-error see above
const release = /** @type {Release} */ (RELEASE);
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `yahtzee ${scope} `;
const APP = `${PREFIX}app ${release.version}`;
const RUNTIME = `${PREFIX}runtime ${release.runtime_version}`;
const PIECES = `${PREFIX}pieces`;
const PAGE_SILENCE_MS = 1500;
const DOWNLOAD_SILENCE_MS = 15_000;
const DOWNLOAD_TRIES = 3;
const BETWEEN_TRIES_MS = 500;
const KEPT_HEADERS = ["content-type", "content-security-policy"];
const LOGIN_STATUSES = [401, 407];

/** @param {RequestInfo} request @param {string} [cacheName] */
const kept = (request, cacheName) => caches.match(request, { cacheName, ignoreVary: true });

/** @param {string} kind @returns {Promise<string[]>} the oldest first */
const versions = async (kind) =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX + kind));

/** @param {number} ms @returns {Promise<null>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms, null));

/** @param {string} url */
const fileName = (url) => url.slice(url.lastIndexOf("/") + 1);

/** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
async function withRetries(work) {
  for (let tries = 1; tries < DOWNLOAD_TRIES; tries++) {
    try {
      return await work();
    } catch {
      await pause(BETWEEN_TRIES_MS);
    }
  }
  return work();
}

/** It may take any time, as long as bytes keep coming. @param {string} url @param {RequestCache} cache */
async function fetchWhole(url, cache) {
  const stop = new AbortController();
  const abortAfterSilence = () => setTimeout(() => stop.abort(), DOWNLOAD_SILENCE_MS);
  let timer = abortAfterSilence();
  try {
    const response = await fetch(url, { cache, signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      clearTimeout(timer);
      timer = abortAfterSilence();
    }
    return { body: new Blob(chunks), headers: response.headers };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Blob} blob */
async function sha256(blob) {
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} url */
async function keepPiece(url) {
  if (await kept(url, PIECES)) return;
  const { body } = await fetchWhole(url, "no-store");
  if (fileName(url) !== `${await sha256(body)}.bin`)
    throw new Error(`${url} is not what was asked for`);
  await (await caches.open(PIECES)).put(url, new Response(body));
}

/** @param {string} url */
async function keepSmallFile(url) {
  const { body, headers } = await fetchWhole(url, "default");
  const keptHeaders = [...headers].filter(([name]) => KEPT_HEADERS.includes(name));
  await (await caches.open(APP)).put(url, new Response(body, { headers: keptHeaders }));
}

/** @param {number} progress from 0 to 1 */
async function reportProgress(progress) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  for (const page of pages) page.postMessage({ version: release.version, progress });
}

/** @param {Download} file */
const cacheNameOf = (file) => (release.runtime.includes(file) ? RUNTIME : APP);

/** @param {Download[]} files */
async function notYetKept(files) {
  const found = await Promise.all(files.map((file) => kept(file.url, cacheNameOf(file))));
  return files.filter((_, at) => !found[at]);
}

/** A browser may stop this worker at any moment, so each piece is kept as it comes. @param {Download[]} files */
async function fetchPieces(files) {
  const pieces = files.flatMap((file) => file.pieces);
  for (const [at, url] of pieces.entries()) {
    await withRetries(() => keepPiece(url));
    await reportProgress((at + 1) / pieces.length);
  }
}

/** @param {Download} file */
async function joinPieces(file) {
  const parts = [];
  for (const url of file.pieces) {
    const piece = await kept(url, PIECES);
    if (!piece) throw new Error(`${url} is no longer kept`);
    parts.push(await piece.arrayBuffer());
  }
  let body = new Blob(parts);
  if (file.gzipped)
    body = await new Response(body.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  const cache = await caches.open(cacheNameOf(file));
  await cache.put(file.url, new Response(body, { headers: { "Content-Type": file.type } }));
}

/** @param {Download[]} files */
async function joinFiles(files) {
  for (const file of files) await withRetries(() => joinPieces(file));
  if (files.length) await caches.delete(PIECES);
}

/** The app comes last, so that finding it means that all is there. */
const ENGINE = [...release.runtime, release.app];

async function downloadEngine() {
  const missing = await notYetKept(ENGINE);
  await fetchPieces(missing);
  await joinFiles(missing);
}

/** This version's engine and tables, as far as the phone has them of an earlier one. */
async function filesInUse() {
  const names = new Set();
  for (const name of await versions("app")) {
    const requests = await (await caches.open(name)).keys();
    for (const { url } of requests) names.add(fileName(url));
    // The first release had all its languages in the engine, so only its last screen tells.
    const screen = await (await kept(`${scope}last-screen`, name))?.text();
    names.add(`language-${screen?.match(/id="chrome"[^>]* lang="(\w+)"/)?.[1]}.bin`);
  }
  const tables = release.tables.filter((table) => names.has(fileName(table.url)));
  return names.has(fileName(release.app.url)) ? [...tables, ...ENGINE] : tables;
}

/** A phone that could play offline still can the moment that this version takes over. */
async function install() {
  const missing = await notYetKept(await filesInUse());
  await fetchPieces(missing);
  try {
    for (const url of [release.shell, ...release.files])
      await withRetries(() => keepSmallFile(url));
    await joinFiles(missing);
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
  const [frame, screen] = await Promise.all([
    kept(release.shell, APP),
    kept(`${scope}last-screen`, APP),
  ]);
  if (!frame) return null;
  let html = (await frame.text()).replaceAll('="./', `="${new URL(scope).pathname}`);
  // The opening page with a query is a link to a card, which is not the page that was last shown.
  const isLink = url.search && url.pathname === new URL(scope).pathname;
  if (!isLink && screen?.headers.get("Address")?.split("?")[0] === url.pathname) {
    const last = await screen.text();
    html = html.replace(
      /(<div id="app"[^>]*>)[^]*(<\/div>\s*<dialog id="sheet")/,
      (_, top, end) => top + last + end,
    );
  }
  const policy = frame.headers.get("Content-Security-Policy") ?? "";
  return new Response(html, {
    headers: { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy },
  });
}

/** Whether a page is a failure that the engine can stand in for. @param {Response} page @param {string} path */
function isFailure(page, path) {
  if (page.headers.has("Yahtzee-Version")) return page.status === 500;
  const asksToLogIn = page.type === "opaqueredirect" || LOGIN_STATUSES.includes(page.status);
  // A proxy may have pages of its own beside ours, such as its login form.
  return !asksToLogIn && release.pages.includes(path.split("/")[0]);
}

/** @param {Response | null} page @param {string} path */
async function prefersShell(page, path) {
  if (!page || page.status > 500) return true;
  // A server that lost a game may yet get it back from this phone.
  if (page.status === 404 && path.startsWith("games/")) return true;
  return isFailure(page, path) && Boolean(await kept(release.app.url, APP));
}

/** @param {Request} request @param {string} path */
async function open(request, path) {
  const url = new URL(request.url);
  if (release.site) return (await shell(url)) ?? fetch(request);
  const asked = fetch(request);
  const page = await Promise.race([asked.catch(() => null), pause(PAGE_SILENCE_MS)]);
  return (await prefersShell(page, path)) ? ((await shell(url)) ?? asked) : asked;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

/** @type {Promise<void> | undefined} */
let downloading;

worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  if (!port) return; // sent only to keep this worker running
  if (event.data.download !== release.version) return port.postMessage("other version");
  downloading ??= downloadEngine().finally(() => (downloading = undefined));
  const outcome = downloading.then(
    () => "done",
    (error) => error.name,
  );
  event.waitUntil(outcome.then((word) => port.postMessage(word)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split("?")[0];
  const isPage = path === "index.html" || !/\.\w+$|^(api\/|healthz)/.test(path);
  if (request.mode === "navigate" && isPage) event.respondWith(open(request, path));
  else if (/^(assets|engine)\//.test(path))
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
});
