// Gets this phone ready to play offline, once the first page is usable.
import { find, on } from "../page.js";
import * as engine from "./engine.js";
import { isSite, state, stopKeeping, update, version } from "./state.js";
import * as storage from "./storage.js";
import { pull, sync } from "./sync.js";

const WORKER = new URL(document.body.dataset.worker ?? "", location.href);
const AFTER_LOAD_MS = 1000;
const RETRY_MS = 30_000;

const supported = navigator.serviceWorker && navigator.locks && self.DecompressionStream && self.WebAssembly;
if (!isSecureContext) update({ readiness: "insecure" });
else if (!supported) update({ readiness: "unsupported" });
else update({ keeping: true });

/** The service worker of this very version downloads the engine. @returns {Promise<void>} */
async function download() {
  const { serviceWorker } = navigator;
  for (;;) {
    const replaced = new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
    const { port1, port2 } = new MessageChannel();
    (await serviceWorker.ready).active?.postMessage({ download: version }, [port2]);
    const outcome = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => (typeof data === "number" ? update({ progress: data }) : resolve(data));
    });
    if (outcome === "done") return;
    if (outcome !== "other version") throw new DOMException("not downloaded", outcome);
    await replaced;
  }
}

/** @param {boolean} asked by the player, or by a site that has nothing else */
async function prepare(asked) {
  const registered = await navigator.serviceWorker.register(WORKER).catch(() => null);
  try {
    if (!(await engine.isInstalled())) {
      const saving = /** @type {any} */ (navigator).connection?.saveData;
      if (!registered) return update({ readiness: state.offline ? "failed" : "unsupported" });
      if (saving && !asked) return update({ readiness: "saving" });
      update({ readiness: "loading" });
      await download();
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
  const synced = sync();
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
