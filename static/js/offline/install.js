// Gets this phone ready to play offline, once the first page is usable.
import { sleep } from "../requests/network.js";
import { find, on } from "../page/dom.js";
import * as engine from "./engine.js";
import { downloadEngine, register } from "./registration.js";
import { isSite, events, state, stopStoringCopies, update } from "../page/state.js";
import * as storage from "./storage.js";
import { pull, sync } from "./sync.js";
import { keepPagesFiles } from "./downloads.js";

const AFTER_LOAD_MS = 1000;
const RETRY_MS = 30_000;
const FIRST_SYNC_MS = 10_000;
const STORAGE_RETRY_MS = 5000;
const TRIES = 3;
const BETWEEN_TRIES_MS = 1000;

const supported =
  navigator.serviceWorker && navigator.locks && self.DecompressionStream && self.WebAssembly;
if (!isSecureContext) update({ readiness: "insecure" });
else if (!supported) update({ readiness: "unsupported" });
else update({ storesCopies: true });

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
  update({
    readiness:
      name === "QuotaExceededError" ? "full" : name === "SecurityError" ? "unsupported" : "failed",
  });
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
      await sleep(BETWEEN_TRIES_MS);
    }
  }
}

async function getReady(asked = isSite) {
  const synced = sync();
  if (!(await prepare(asked))) return;
  // A long history may take minutes to arrive, and pages say what is lacking until then.
  await Promise.all([
    Promise.race([synced, sleep(FIRST_SYNC_MS)]),
    keepPagesFiles(),
    engine.warm().catch(() => null),
  ]);
  update({ readiness: "ready" });
  void navigator.storage?.persist?.();
}

async function begin() {
  try {
    await storage.unsent();
  } catch (error) {
    return stopStoringCopies(error);
  }
  // A full page load has no sync header that a script could read.
  const id = find("#game")?.dataset.game;
  if (id && !isSite && !find("meta[name=shell]")) pull([id]).catch(() => null);
  setTimeout(
    getReady,
    find("meta[name=shell]") || (await engine.isInstalled()) ? 0 : AFTER_LOAD_MS,
  );
}

/** Storage that has failed often works again later. */
async function retryStorage() {
  if (!state.storageFault) return;
  try {
    await storage.write({});
  } catch {
    return;
  }
  update({ storesCopies: true, storageFault: "" });
  events.dispatchEvent(new Event("storage back"));
  await (state.readiness === "ready" ? sync() : begin());
}

if (state.storesCopies) {
  setInterval(retryStorage, STORAGE_RETRY_MS);
  if (document.readyState === "complete") void begin();
  else addEventListener("load", begin);
  addEventListener("online", sync);
  document.addEventListener("visibilitychange", () => document.hidden || sync());
  on("click", "#download-engine", () => getReady(true));
}
