// Imports a large backup in pieces, so that a broken link loses one piece and a phone holds one at a time.
import { cutBackup } from "./pieces.js";
import { askServer, pause } from "../requests/connection.js";
import { compressed, ROOT } from "../requests/network.js";
import * as engine from "../offline/engine.js";
import { askEngine } from "../requests/route.js";
import { isSite, state, stopStoringCopies, update } from "../page/state.js";
import * as storage from "../offline/storage.js";
import { markHistoryIncomplete, identify } from "../offline/sync.js";
import { find, notify, onShown } from "../page/dom.js";
import { postOnce } from "../requests/transport.js";

const SILENCE_MS = 30_000;

const WARNING_MS = 24 * 60 * 60 * 1000;

/** So that a later page can tell that an import was cut short. @param {boolean} isStoring */
const noteStoring = (isStoring) =>
  storage.write({ counters: { importing: isStoring && Date.now() } }).catch(() => null);

onShown(async () => {
  const warning = find("#import-broken");
  const since = warning && (await storage.counter("importing").catch(() => null));
  if (warning) warning.hidden = state.imported !== undefined || !(Date.now() - since < WARNING_MS);
});

/** @typedef {(url: URL, piece: Blob) => Promise<Response | null>} Importer */

/** A piece that was stored twice adds nothing, so it is sent until it is answered. @type {Importer} */
async function toServer(url, piece) {
  const request = await compressed("POST", piece);
  for (;;) {
    await markHistoryIncomplete();
    const response = await askServer(url, request, SILENCE_MS);
    if (response && response.status !== 429) return response;
    await pause();
  }
}

/** @type {Importer} */
const toEngine = (url, body) => askEngine(url, { method: "POST", body });

/** The server or the engine takes every piece, since they would give a record different ids. */
async function chooseImporter() {
  if (isSite) return toEngine;
  if (state.storesCopies && !state.offline)
    await identify().catch((error) => error instanceof DOMException && stopStoringCopies(error));
  return state.storesCopies && state.offline && (await engine.isInstalled()) ? toEngine : toServer;
}

/**
 * Check every piece, and then store them.
 * @param {Blob[]} pieces @returns {Promise<Record<string, number> | null>} the counts; null if one was refused
 */
async function importPieces(pieces) {
  const send = await chooseImporter();
  /** @type {Record<string, number>} */
  const counts = { games: 0, added: 0, known: 0, clashing: 0 };
  let done = 0;
  for (const isCheck of [true, false]) {
    if (!isCheck) await noteStoring(true);
    for (const piece of pieces) {
      const query = isCheck ? `?check=${counts.games}` : "";
      const response = await send(new URL(`sync/backup${query}`, ROOT), piece);
      if (!response) throw new DOMException("storage took no more", "AbortError");
      if (!response.ok) return null;
      const answer = await response.json();
      for (const name of Object.keys(counts)) counts[name] += answer[name] ?? 0;
      update({ imported: ++done / (2 * pieces.length) });
    }
  }
  return counts;
}

/** It goes on if the player leaves the page. @param {string} url @param {RequestInit} request */
export async function importBackup(url, { signal, ...request }) {
  const form = /** @type {FormData} */ (request.body);
  const file = /** @type {File} */ (form.get("file"));
  update({ imported: 0 });
  try {
    const cut = await cutBackup(file);
    const counts = cut && (await importPieces(cut.pieces));
    // A file with a refused piece goes whole, so that the message can name the game or the line.
    if (counts) {
      form.set("file", cut.frame, file.name);
      for (const [name, count] of Object.entries(counts)) form.set(name, `${count}`);
    }
    const response = await postOnce(url, request);
    if (response.ok) await noteStoring(false);
    if (!signal?.aborted) return response;
    notify("import-over");
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    find("#notices p")?.append(find(".paper > [role=alert]", page)?.textContent ?? "");
    throw new DOMException("the page has moved on", "AbortError");
  } finally {
    update({ imported: undefined });
  }
}
