// Gets this phone ready to play offline, once the first page is usable.
import { find, on } from "../page.js";
import * as engine from "./engine.js";
import { downloadEngine, register } from "./registration.js";
import { isSite, news, state, stopKeeping, update } from "./state.js";
import * as storage from "./storage.js";
import { pull, sync } from "./sync.js";

const AFTER_LOAD_MS = 1000;
const RETRY_MS = 30_000;
const TRIES = 3;
const BETWEEN_TRIES_MS = 1000;

const supported = navigator.serviceWorker && navigator.locks && self.DecompressionStream && self.WebAssembly;
if (!isSecureContext) update({ readiness: "insecure" });
else if (!supported) update({ readiness: "unsupported" });
else update({ keeping: true });

/** @param {boolean} asked by the player, or by a site that has nothing else @returns {Promise<boolean>} */
async function startEngine(asked) {
  if (await engine.isInstalled()) {
    register().catch(() => null); // only to learn of updates, so it may fail
  } else {
    const registration = await register();
    const saving = /** @type {any} */ (navigator).connection?.saveData && !asked;
    if (!registration || saving) {
      update({ readiness: registration ? "saving" : "unsupported" });
      return false;
    }
    update({ readiness: "loading" });
    await downloadEngine(registration);
  }
  await engine.start();
  return true;
}

/** @param {unknown} error @param {boolean} asked */
function reportFailure(error, asked) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return stopKeeping(error);
  update({ readiness: name === "SecurityError" ? "unsupported" : "failed" });
  setTimeout(getReady, RETRY_MS, asked);
}

/** @param {boolean} asked @returns {Promise<boolean>} whether the engine has started */
async function prepare(asked) {
  for (let tries = 1; ; tries++) {
    const progressBefore = state.progress;
    try {
      return await startEngine(asked);
    } catch (error) {
      if (state.progress > progressBefore) tries = 1;
      if (tries === TRIES) {
        reportFailure(error, asked);
        return false;
      }
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES_MS));
    }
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
