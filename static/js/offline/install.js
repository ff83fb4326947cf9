// Gets this phone ready to play offline, once the first page is usable.
import { find, on } from "../page.js";
import * as engine from "./engine.js";
import { isSite, news, state, stopKeeping, update, version } from "./state.js";
import * as storage from "./storage.js";
import { pull, sync } from "./sync.js";

const WORKER = new URL(document.body.dataset.worker ?? "", location.href);
const AFTER_LOAD_MS = 1000;
const RETRY_MS = 30_000;

const supported = navigator.serviceWorker && navigator.locks && self.DecompressionStream && self.WebAssembly;
if (!isSecureContext) update({ readiness: "insecure" });
else if (!supported) update({ readiness: "unsupported" });
else update({ keeping: true });

/** @param {ServiceWorkerRegistration} registration @returns {Promise<string>} how it went */
async function askToDownload(registration) {
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  while (newest && !["activated", "redundant"].includes(newest.state)) {
    await new Promise((resolve) => newest.addEventListener("statechange", resolve, { once: true }));
  }
  if (!registration.active) return "not installed";
  const { port1, port2 } = new MessageChannel();
  registration.active.postMessage({ download: version }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => (typeof data === "number" ? update({ progress: data }) : resolve(data));
  });
}

/** The service worker of this very version downloads the engine. @param {ServiceWorkerRegistration} registration */
async function download(registration) {
  let outcome = await askToDownload(registration);
  if (outcome === "other version") {
    await registration.update();
    outcome = await askToDownload(registration);
  }
  if (outcome !== "done") throw new DOMException("not downloaded", outcome);
}

/** @param {boolean} asked by the player, or by a site that has nothing else */
async function prepare(asked) {
  const registered = await navigator.serviceWorker.register(WORKER).catch((error) => error);
  try {
    if (!(await engine.isInstalled())) {
      const saving = /** @type {any} */ (navigator).connection?.saveData;
      if (registered instanceof TypeError) throw registered; // its script did not arrive
      if (!(registered instanceof ServiceWorkerRegistration)) return update({ readiness: "unsupported" });
      if (saving && !asked) return update({ readiness: "saving" });
      update({ readiness: "loading" });
      await download(registered);
    }
    await engine.start();
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") return stopKeeping(error);
    update({ readiness: "failed" });
    setTimeout(getReady, RETRY_MS, asked);
  }
}

async function getReady(asked = isSite) {
  const synced = sync().then(() => news.dispatchEvent(new Event("synced")));
  if (!(await prepare(asked))) return;
  await Promise.all([synced, engine.warm().catch(() => null)]);
  if (state.keeping) update({ readiness: "ready" });
  void navigator.storage?.persist?.();
}

async function begin() {
  try {
    await storage.unsent();
  } catch (error) {
    return stopKeeping(error);
  }
  // A page that was loaded whole came with no word for the copies.
  const id = find("#game")?.dataset.game;
  if (id && !isSite && !find("meta[name=shell]")) pull([id]).catch(() => null);
  setTimeout(getReady, find("meta[name=shell]") || (await engine.isInstalled()) ? 0 : AFTER_LOAD_MS);
}

if (state.keeping) {
  if (document.readyState === "complete") void begin();
  else addEventListener("load", begin);
  addEventListener("online", sync);
  document.addEventListener("visibilitychange", () => document.hidden || sync());
  on("click", "#download-engine", () => getReady(true));
}
