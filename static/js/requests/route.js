// Who answers a request: the server when it is quick, and else the engine on this phone.
import { askServer, QUICK_MS, showingWait } from "./connection.js";
import { gameIdOf, SILENCE_MS, sleep } from "./network.js";
import { hasTrait } from "./traits.js";
import * as engine from "../offline/engine.js";
import { currentAddress } from "../offline/moved-games.js";
import { isSite, state, stopStoringCopies, update } from "../page/state.js";
import * as storage from "../offline/storage.js";
import {
  markHistoryIncomplete,
  flush,
  follow,
  identify,
  NoServer,
  PROTOCOL,
  pull,
  pullProfile,
  rescue,
  sync,
  upload,
} from "../offline/sync.js";

const ENGINE_START_MS = 1500; // the server's head start while the engine is not running yet

/**
 * @typedef {object} Options
 * @property {boolean} [quiet] nobody is waiting for it, so a slow server's newer answer is the better one
 * @property {number} [silence] how long the server may be silent
 */

/**
 * Update the phone's copies from an answer, before it is shown.
 * @param {Response} response @param {string | undefined} id @param {boolean} wrote
 * @returns {Promise<boolean>} whether the server had lost something, and has it back
 */
async function updateCopies(response, id, wrote) {
  if (response.headers.has("Yahtzee-Settings")) await pullProfile(SILENCE_MS);
  const mark = JSON.parse(response.headers.get("Yahtzee-Game") ?? "null");
  if (mark) return !(await follow(mark)) && pull([mark.id], SILENCE_MS);
  if (response.headers.has("Yahtzee-Wiped"))
    await storage.locked(() => storage.write({ wipe: true }));
  else if (wrote && response.redirected && !id) await pullProfile(SILENCE_MS);
  if (id) return (wrote || !response.ok) && pull([id], SILENCE_MS);
  if (wrote && response.ok && !response.headers.get("HX-Retarget")?.includes("sheet")) void sync();
  return false;
}

/** @param {URL} url @param {RequestInit} request @param {number} [silence] */
const askWithCopies = (url, request, silence) => {
  const headers = { ...request.headers, "Yahtzee-Copies": "1", "Yahtzee-Sync": PROTOCOL };
  return askServer(url, { ...request, headers }, silence);
};

/**
 * The server's answer, once the copies hold it too.
 * @param {URL} url @param {RequestInit} request @param {Promise<Response | null>} asked
 */
async function finish(url, request, asked) {
  const keepUp = (/** @type {Response | null} */ response) =>
    response &&
    updateCopies(response, gameIdOf(url), request.method === "POST").catch((error) => {
      if (!(error instanceof NoServer)) stopStoringCopies(error);
    });
  let response = await asked;
  if (await keepUp(response)) await keepUp((response = await askWithCopies(url, request)));
  return response;
}

/** The server's answer, however long it takes. @param {URL} url @param {RequestInit} request @param {number} [silence] */
async function waitForServer(url, request, silence) {
  const changesHistory = hasTrait(url, request, "changes_history");
  try {
    if (changesHistory) await Promise.all([identify(), markHistoryIncomplete()]);
    await flush(gameIdOf(url));
  } catch (error) {
    if (error instanceof NoServer) return null;
    throw error;
  }
  const asked = askWithCopies(url, request, silence).finally(
    () => changesHistory && markHistoryIncomplete(),
  );
  return finish(url, request, asked);
}

/** @param {URL} url @param {RequestInit} request */
export async function askEngine(url, request) {
  try {
    return await engine.answer(url, request);
  } catch (error) {
    if (error instanceof DOMException) stopStoringCopies(error);
    else update({ readiness: "failed" });
    return null;
  } finally {
    void upload();
  }
}

/** @param {URL} url @param {RequestInit} request @param {Options} options @returns {Promise<Response | null>} */
async function withCopies(url, request, { quiet, silence }) {
  const id = gameIdOf(url);
  const head = id ? await storage.head(id) : undefined;
  const fromServer = () =>
    quiet
      ? waitForServer(url, request, silence)
      : showingWait(waitForServer(url, request, silence));
  if (hasTrait(url, request, "needs_server") || (id && !head) || !(await engine.isInstalled()))
    return fromServer();

  const isAhead = Boolean(id ? head?.unsent : (await storage.unsent()).length);
  const showsHistory = hasTrait(url, request, "shows_history");
  const serverKnowsMore =
    hasTrait(url, request, "changes_history") ||
    (showsHistory && (await storage.counter("lacking")) !== 0);
  if (!state.offline && (serverKnowsMore || (quiet && !isAhead))) {
    const response = await fromServer();
    if (request.signal?.aborted) return null;
    return response && response.status < 500
      ? response
      : ((await askEngine(url, request)) ?? response);
  }

  const isDeletion = hasTrait(url, request, "deletes_game");
  if (!state.offline && !isAhead && !isDeletion && !(state.slow && engine.isRunning())) {
    // The request goes on if the engine steps in. Its move id makes it count once.
    const asked = askWithCopies(url, request, silence);
    const early = await Promise.race([
      asked,
      sleep(engine.isRunning() ? QUICK_MS : ENGINE_START_MS),
    ]);
    if (early && early.status < 500) {
      const response = await finish(url, request, asked);
      // The copies must hold the move, since the next tap may find no server.
      if (!state.offline) return response;
    }
    if (request.signal?.aborted) return null;
    if (early === undefined) update({ slow: true });
  }
  if (showsHistory && !state.offline) void sync();
  return (
    (await askEngine(url, request)) ?? (state.offline || !state.storesCopies ? null : fromServer())
  );
}

/**
 * An answer from the server or the engine, or null if neither can give one now.
 * @param {string | URL} address @param {RequestInit} request @param {Options} options
 * @returns {Promise<Response | null>}
 */
export async function route(address, request, options = {}) {
  const url = currentAddress(address);
  if (isSite) return askEngine(url, request);
  if (state.storesCopies) {
    try {
      const response = await withCopies(url, request, options);
      if (state.storesCopies || response) return response;
    } catch (error) {
      stopStoringCopies(error);
    }
  }
  const alone = async () =>
    state.storageFault && !(await rescue()) ? null : askServer(url, request, options.silence);
  return options.quiet ? alone() : showingWait(alone());
}
