// Who answers a request: the server when it can, and else the engine on this phone.
import { attempt, isAway, ROOT } from "../network.js";
import * as engine from "./engine.js";
import { isSite, news, state, stopKeeping, update, version } from "./state.js";
import * as storage from "./storage.js";
import { flush, follow, NoServer, pull, pullProfile, rescue, sync } from "./sync.js";

const SILENCE_MS = 1500; // before the engine steps in
const PATIENCE_MS = 8000; // where there is none to step in
const NEEDS_OTHERS = /^(watch\/|join|move|games\/[^/]+\/(invite|join))/;
const TAKES_LONG = /^(data\/|join$)/;

/** @param {URL} url @param {RequestInit} request @param {number} patience */
async function askServer(url, request, patience) {
  const headers = { ...request.headers, ...(state.keeping && { "Yahtzee-Copies": "1" }) };
  const response = await attempt(url, { ...request, headers }, patience);
  const theirs = response?.headers.get("Yahtzee-Version");
  if (theirs && theirs !== version) news.dispatchEvent(new Event("outdated"));
  return response;
}

/**
 * Bring the copies up with an answer, before it is shown.
 * @param {Response} response @param {string | undefined} id @param {boolean} wrote
 * @returns {Promise<boolean>} whether the server had lost something, and has it back
 */
async function keepUp(response, id, wrote, patience = PATIENCE_MS) {
  const mark = JSON.parse(response.headers.get("Yahtzee-Game") ?? "null");
  if (mark) return !(await follow(mark)) && pull([mark.id], patience);
  if (response.headers.has("Yahtzee-Wiped")) await storage.locked(() => storage.write({ wipe: true }));
  else if (wrote && response.redirected && !id) {
    await pullProfile(patience);
  }
  const behind = id && (wrote || !response.ok) && (await pull([id], patience));
  if (wrote && response.ok && !response.headers.get("HX-Retarget")?.includes("sheet") && !id) void sync();
  return Boolean(behind);
}

/** @param {URL} url @param {RequestInit} request @returns {Promise<Response | null>} */
async function withCopies(url, request) {
  const path = url.pathname.slice(ROOT.pathname.length);
  const id = /^games\/([\w-]+)/.exec(path)?.[1];
  const copy = id ? await storage.get(id) : undefined;
  const able = !NEEDS_OTHERS.test(path) && (!id || copy) && (await engine.isInstalled());
  const ahead = id ? copy?.unsent : (await storage.unsent()).length;
  const patience = TAKES_LONG.test(path) && request.method === "POST" ? 0 : able ? SILENCE_MS : PATIENCE_MS;

  /** @type {Response | null} */
  let response = null;
  if (!able || !(ahead || state.offline)) {
    try {
      if (ahead) await flush(PATIENCE_MS);
      // Asked once more if the answer came from a server that had lost moves.
      for (let tries = 2; tries--; ) {
        response = await askServer(url, request, patience);
        if (!response || isAway(response)) throw new NoServer();
        const behind = await keepUp(response, id, request.method === "POST", patience || PATIENCE_MS).catch(
          (error) => (error instanceof NoServer ? (able ? Promise.reject(error) : false) : stopKeeping(error)),
        );
        if (!behind) break;
      }
      return response;
    } catch (error) {
      if (!(error instanceof NoServer)) throw error;
      if (request.signal?.aborted) return null;
      update({ offline: true });
    }
  }
  const answer = able ? await engine.answer(url, request).catch(engineFailed) : response;
  void sync();
  return answer;
}

/** @param {unknown} error */
function engineFailed(error) {
  if (error instanceof DOMException) stopKeeping(error);
  else update({ readiness: "failed" });
  return null;
}

/** @param {string} address @param {RequestInit} request @returns {Promise<Response | null>} */
export async function route(address, request) {
  const url = new URL(address, location.href);
  if (isSite) return engine.answer(url, request).catch(engineFailed);
  if (state.keeping) {
    try {
      return await withCopies(url, request);
    } catch (error) {
      stopKeeping(error);
    }
  }
  if (["full", "denied"].includes(state.readiness) && !(await rescue())) return null;
  return askServer(url, request, request.body instanceof FormData ? 0 : PATIENCE_MS);
}
