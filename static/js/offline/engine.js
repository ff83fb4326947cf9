// The app's own Python, in a worker. It computes; this side reads and writes the storage.
import { ROOT } from "../network.js";
import { isSite, version } from "./state.js";
import * as storage from "./storage.js";
import { fetchTable, keptTable } from "./tables.js";

const RUNTIME = new URL(document.body.dataset.runtime ?? "", location.href).href;
const APP = new URL("../../app.zip", import.meta.url).href;

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown> | undefined} */
let started;
let stamp = 0; // the engine has seen every write up to this one

/** @param {object} message @returns {Promise<any>} */
function call(message) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
    if (worker) worker.onerror = () => reject(new Error("the engine's script did not load"));
    worker?.postMessage(message, [port2]);
  });
}

/** The app is the last of the engine's files to be cached. */
export const isInstalled = async () => Boolean(started ?? (await caches.match(APP)));

export function start() {
  if (!started) {
    worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
    const role = isSite ? "site" : "engine";
    started = call({ start: { root: ROOT.pathname, version, role, runtime: RUNTIME, app: APP } });
    started.catch(() => {
      worker?.terminate();
      started = undefined;
    });
  }
  return started;
}

/** Compile the app for the next start, unless that is done. */
export const warm = () => call({ warm: true });

/** @param {URL} url @param {RequestInit} init */
async function ask(url, { method, headers, body }) {
  const request = new Request(url, { method, headers, body });
  const sent = { ...Object.fromEntries(request.headers), "accept-language": navigator.languages.join() };
  const bytes = await request.arrayBuffer();
  await start();
  return storage.locked(async () => {
    const afresh = !stamp || stamp < (await storage.wipedAt());
    const changed = await storage.since(afresh ? 0 : stamp);
    const asked = JSON.stringify({ method, url: url.href, headers: sent, changed });
    const seen = changed.reduce((newest, copy) => Math.max(newest, copy.stamp ?? 0), stamp);
    stamp = 0; // until storage holds what the engine has done
    const { head, content } = await call({ asked, body: bytes, afresh });
    const { writes, missing, url: reached, ...rest } = JSON.parse(head);
    stamp = writes.length ? await storage.write({ copies: writes }) : seen;
    const response = Object.defineProperty(new Response(content, rest), "url", { value: reached });
    return { response, missing: /** @type {string | undefined} */ (missing[0]) };
  });
}

/** An answer that lacked a table of the coach is asked again with it. @param {URL} url @param {RequestInit} init */
export async function answer(url, init) {
  const { response, missing } = await ask(url, init);
  if (!missing) return response;
  if (!response.ok) await fetchTable(missing);
  const body = await (await keptTable(missing))?.arrayBuffer();
  if (!body) return response;
  await call({ table: missing, body });
  return (await ask(url, init)).response;
}
