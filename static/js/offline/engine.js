// The app's own Python, in a worker. It computes; this side reads and writes the storage.
import { assetUrl, gameIdOf, ROOT } from "../requests/network.js";
import { hasTrait } from "../requests/traits.js";
import { isSite, state, version } from "../page/state.js";
import { refusedIn } from "../refusals/answers.js";
import * as storage from "./storage.js";
import { fetchDownload, isLanguage, cachedDownload, pagesLanguage } from "./downloads.js";

const RUNTIME = new URL(document.body.dataset.runtime ?? "", location.href).href;
const APP = assetUrl("app.zip").href;
// A phone may end a worker without a word. An upload earns more time, since the work grows with it,
// and a long job more still, since a spreadsheet's few bytes make many games.
const LOST_MS = 60_000;
const MS_A_BYTE = 0.02;
const GAMES_A_MESSAGE = 50;

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown> | undefined} */
let started;
let running = false;
let stamp = 0; // the engine has seen every write up to this one
/** The fetched files that the running engine has. @type {Set<string>} */
const given = new Set();

function stop() {
  worker?.terminate();
  worker = started = undefined;
  running = false;
  stamp = 0;
  given.clear();
}

/** @param {object} message @param {number} [limit] in ms @returns {Promise<any>} */
function call(message, limit) {
  const { port1, port2 } = new MessageChannel();
  let timer = 0;
  return new Promise((resolve, reject) => {
    if (!worker) throw new Error("the engine has stopped");
    port1.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
    worker.addEventListener("error", () => reject(new Error("the engine's script failed")));
    worker.postMessage(message, [port2]);
    if (limit) timer = setTimeout(() => reject(new Error("the engine did not answer")), limit);
  }).finally(() => clearTimeout(timer));
}

/** The app is the last of the engine's files to be cached. */
export const isInstalled = async () => Boolean(started ?? (await caches.match(APP)));

export const isRunning = () => running;

/** The worker that head-start.js made, once. */
function takeHeadStart() {
  const script = /** @type {Element & {worker?: Worker} | null} */ (
    document.querySelector("#head-start")
  );
  script?.remove();
  return script?.worker;
}

export function start() {
  if (!started) {
    worker =
      takeHeadStart() ?? new Worker(assetUrl("js/offline/engine-worker.js"), { type: "module" });
    const role = isSite ? "site" : "engine";
    const { maxTouchPoints } = navigator;
    started = call({
      start: { root: ROOT.pathname, version, role, runtime: RUNTIME, app: APP, maxTouchPoints },
    });
    started.then(() => (running = true), stop);
  }
  return started;
}

/** Compile the app for the next start, unless that is done. */
export const warm = () => call({ warm: true }, 5 * LOST_MS);

/** @param {string} id */
const movesOf = async (id) => (await storage.get(id))?.moves ?? [];

/** The heads that the engine has not seen. It works a missing result out from the moves. @param {number} seen */
async function changedSince(seen) {
  const heads = await storage.since(seen);
  return Promise.all(
    heads.map(async (head) =>
      head.start && !head.result ? { ...head, moves: await movesOf(head.id) } : head,
    ),
  );
}

/** A few games at a time, since an export needs them all and a message is copied on its way. @param {string[]} ids */
async function lend(ids) {
  for (let at = 0; at < ids.length; at += GAMES_A_MESSAGE) {
    const games = ids.slice(at, at + GAMES_A_MESSAGE).map(async (id) => [id, await movesOf(id)]);
    await call({ moves: JSON.stringify(await Promise.all(games)) }, LOST_MS);
  }
}

/** @param {Request} request @param {ArrayBuffer} body */
async function exchange({ method, url, headers: sent }, body) {
  const lacking = `${(await storage.counter("lacking")) ?? "unknown"}`;
  const headers = {
    ...Object.fromEntries(sent),
    "accept-language": navigator.languages.join(),
    "yahtzee-lacking": lacking,
    ...(state.offline && { "yahtzee-offline": "1" }),
  };
  let afresh = !stamp || stamp < (await storage.counter("wiped"));
  let changed = await changedSince(afresh ? 0 : stamp);
  const seen = changed.reduce((newest, head) => Math.max(newest, head.stamp ?? 0), stamp);
  stamp = 0; // until storage holds what the engine has done
  const id = gameIdOf(url);
  await call({ unlend: true }, LOST_MS);
  for (let needed = id ? [id] : []; ; [afresh, changed] = [false, []]) {
    await lend(needed);
    const asked = JSON.stringify({ method, url, headers, changed });
    const { head, content } = await call(
      { asked, body, afresh },
      LOST_MS * (hasTrait(url, { method }, "long_job") ? 10 : 1) + body.byteLength * MS_A_BYTE,
    );
    const { needs, writes, missing, url: reached, ...init } = JSON.parse(head);
    if ((needed = needs)) continue;
    const response = Object.defineProperty(
      new Response(content.length ? content : null, init),
      "url",
      { value: reached },
    );
    const refused = await refusedIn(response);
    stamp =
      writes.length || refused.length ? await storage.write({ copies: writes, refused }) : seen;
    return { response, missing: /** @type {string[]} */ (missing) };
  }
}

/** Pass a kept file to the engine. @param {string} name @returns {Promise<boolean>} whether it was new there */
async function give(name) {
  const body = name && !given.has(name) && (await (await cachedDownload(name))?.arrayBuffer());
  if (!body) return false;
  await call({ download: name, body }, LOST_MS);
  given.add(name);
  return true;
}

/** An engine that has crashed is started again, once. @param {URL} url @param {RequestInit} init */
async function ask(url, { method, headers, body }) {
  const request = new Request(url, { method, headers, body });
  const bytes = await request.arrayBuffer();
  const once = async () => {
    await start();
    await give(pagesLanguage());
    return storage.locked(() => exchange(request, bytes));
  };
  return once().catch((error) => {
    if (error instanceof DOMException) throw error; // storage failed, and not the engine
    stop();
    return once();
  });
}

/**
 * An answer that lacked a download is asked again with it. Null leaves it to the server,
 * which is quicker than fetching it.
 * @param {URL} url @param {RequestInit} init
 */
export async function answer(url, init) {
  const { response, missing } = await ask(url, init);
  let hasGained = false;
  for (const name of missing) {
    if (isSite && (!response.ok || isLanguage(name))) await fetchDownload(name);
    hasGained = (await give(name)) || hasGained;
  }
  if (hasGained) return (await ask(url, init)).response;
  return !missing.length || response.ok || isSite || state.offline ? response : null;
}
