// Brings the device's copies and the server's games together. The server does the merging.
import { askServer } from "../requests/connection.js";
import { compressed, ROOT, SILENCE_MS } from "../requests/network.js";
import { announceMove } from "./moved-games.js";
import { isSite, events, state, stopStoringCopies } from "../page/state.js";
import * as storage from "./storage.js";
import { PROFILE } from "./storage.js";

/** @typedef {import("./storage.js").Copy} Copy */
/** @typedef {import("./storage.js").Head} Head */

/** Tells the server which moves and fields this phone can read. */
export const PROTOCOL = "4";
const LONG_SILENCE_MS = 20_000;
const GAMES_A_REQUEST = 50;
const MOVES_A_REQUEST = 3000; // about 100 KB compressed, which is all that a broken link then loses
const RETRY_MS = 2500;

export class NoServer extends Error {}

/** Its JSON, or null if it was refused. @param {string} path @param {RequestInit} request */
async function ask(path, request = {}, silence = LONG_SILENCE_MS) {
  const headers = { ...request.headers, "Yahtzee-Sync": PROTOCOL };
  const response = await askServer(new URL(`sync${path}`, ROOT), { ...request, headers }, silence);
  // A rate limit or a fault of the server refuses nothing for good.
  if (!response || [429, 500].includes(response.status)) throw new NoServer();
  return response.ok ? response.json() : null;
}

/** @param {Copy} copy */
const idsOf = (copy) => copy.moves.map((move) => JSON.parse(move).id);

/** @param {string} id @returns {Copy} */
const tombstone = (id, revision = 0) => ({
  ...{ id, start: null, moves: [], last: null, result: null, listed: false },
  ...{ seat: null, unsent: 0, new: false, revision },
});

/**
 * Replace a copy, unless it has changed while the server was being asked.
 * @param {Copy | undefined} before
 * @param {{copy: Copy, moved?: Copy, refused?: storage.Refusal[]}} answer `moved` is our game under a new id
 */
const replace = (before, { copy, moved, refused }) =>
  storage.locked(async () => {
    if ((await storage.head(copy.id))?.stamp !== before?.stamp) return false;
    await storage.write({ copies: moved ? [copy, moved] : [copy], refused });
    if (moved) announceMove(copy.id, moved.id);
    // After a clash, a game may differ only in its middle.
    else if (before && (before.start !== copy.start || `${idsOf(before)}` !== `${idsOf(copy)}`)) {
      events.dispatchEvent(new CustomEvent("merged", { detail: copy.id }));
    }
    return true;
  });

/** Send what only this phone has. @param {Copy} copy */
async function push(copy) {
  if (copy.id === PROFILE) {
    const saved = await ask("/profile", { method: "PUT", body: copy.profile });
    await replace(copy, { copy: { ...copy, ...saved, unsent: 0 } });
  } else if (!copy.start) {
    const answer = await ask(`/games/${copy.id}`, { method: "DELETE" });
    if (answer) await replace(copy, { copy: tombstone(copy.id, answer.copy?.revision) });
  } else {
    const query = `unsent=${copy.unsent}${copy.new ? "&new=1" : ""}${copy.seat === null ? "" : `&seat=${copy.seat}`}`;
    const answer = await ask(
      `/games?${query}`,
      await compressed("PUT", new Blob([storage.recordOf(copy)])),
    );
    if (answer) await replace(copy, answer);
  }
  events.dispatchEvent(new Event("sent"));
}

/**
 * Take the server's copy if it has all of ours. If it lost some, offer them back.
 * @param {Copy | undefined} ours @param {Copy | null} theirs
 * @returns {Promise<"offered" | "taken" | "overtaken">} the last if ours changed meanwhile
 */
async function reconcile(ours, theirs) {
  const known = new Set(theirs && idsOf(theirs));
  const lacks = !theirs || (theirs.start && ours && idsOf(ours).some((id) => !known.has(id)));
  const forgot = theirs?.start && ours?.listed && !theirs.listed && !theirs.revision;
  if (ours && (ours.unsent || (ours.start && (lacks || forgot)))) {
    await push(ours);
    return "offered";
  }
  return !theirs || (await replace(ours, { copy: theirs })) ? "taken" : "overtaken";
}

/** @param {string[]} ids @returns {Promise<boolean>} whether the server was behind */
export async function pull(ids, silence = LONG_SILENCE_MS, tries = 3) {
  const ours = await Promise.all(ids.map(storage.get));
  const theirs = await ask(`/games?id=${ids.join("&id=")}`, {}, silence);
  let behind = false;
  for (const [at, id] of theirs ? ids.entries() : []) {
    const outcome = await reconcile(ours[at], theirs[id]);
    // What overtook this answer may be older than it, and so behind the screen.
    if (outcome === "overtaken" && tries > 1)
      behind = (await pull([id], silence, tries - 1)) || behind;
    behind ||= outcome === "offered";
  }
  return behind;
}

/** Add the move that came with an answer; false if more is missing. @param {any} mark */
export const follow = ({ id, version, previous, move, listed, seat }) =>
  storage.locked(async () => {
    const copy = await storage.get(id);
    if (!copy?.start || copy.unsent || (copy.listed && !listed)) return false;
    const same = copy.moves.length === version && copy.last === (move?.id ?? null);
    if (same && copy.listed === listed && copy.seat === seat) return true;
    if (!same && (copy.moves.length + 1 !== version || copy.last !== previous)) return false;
    const added = same
      ? {}
      : { moves: [...copy.moves, JSON.stringify(move)], last: move.id, result: null };
    await storage.write({ copies: [{ ...copy, ...added, listed, seat }] });
    return true;
  });

/** If the cookie was cleared, this makes the phone the device that it was. */
export async function identify() {
  const former = await storage.counter("device");
  const answer = await ask("/device", { method: "PUT", body: former ?? "" }, SILENCE_MS);
  if (answer && answer.device !== former)
    await storage.write({ counters: { device: answer.device } });
  if (answer?.restored) events.dispatchEvent(new Event("sent"));
}

/** Send all that only this phone has, or one game's part of it. @param {string} [onlyId] */
export async function flush(onlyId) {
  for (const { id } of await storage.unsent()) {
    const copy = (onlyId ?? id) === id && (await storage.get(id));
    if (copy && copy.unsent) await push(copy);
  }
}

let isRescued = false;
events.addEventListener("storage back", () => (isRescued = false));

/**
 * Storage that takes no writes may still hold pending moves, and play must not go on without them.
 * @returns {Promise<boolean>} false while they wait for the server
 */
export async function rescue() {
  for (const { id } of isRescued ? [] : await storage.unsent().catch(() => [])) {
    const failure = await flush(id).catch((error) => error);
    if (failure instanceof NoServer) return false;
  }
  return (isRescued = true);
}

/** @returns {Promise<Record<string, [number, string | null, number | null, boolean, number]>>} the server's list */
export async function pullProfile(silence = LONG_SILENCE_MS) {
  const ours = await storage.get(PROFILE);
  const index = await ask("", {}, silence);
  if (!index) throw new NoServer();
  const changed = (profile = "{}") => JSON.parse(profile).changed ?? "";
  if (ours && (ours.unsent || changed(ours.profile) > changed(index.profile))) await push(ours);
  else if (ours?.profile !== index.profile) {
    await replace(ours, { copy: { ...tombstone(PROFILE), profile: index.profile } });
  }
  return index.games;
}

let timesDoubted = 0;

/** The server may be gaining games that this phone will not hear of until the next sync. */
export async function markHistoryIncomplete() {
  timesDoubted += 1;
  if (state.storesCopies)
    await storage.write({ counters: { lacking: undefined } }).catch(stopStoringCopies);
}

/** The games to fetch, the most recently changed first. */
async function compareLists() {
  const ours = new Map((await storage.since(0)).map((head) => [head.id, head]));
  const theirs = await pullProfile();
  const wanted = [];
  for (const [id, [version, last, seat, listed, revision]] of Object.entries(theirs)) {
    const head = ours.get(id);
    if (!listed) {
      if (head?.listed && !head.unsent)
        await replace({ ...head, moves: [] }, { copy: tombstone(id, revision) });
    } else if (head && !head.listed && revision <= head.revision) {
      await push({ ...head, start: null, moves: [] }); // the server went back to before the game was deleted
    } else {
      const isLacking = !head?.listed || head.version !== version || head.last !== last;
      if (isLacking || head.seat !== seat || !head.result)
        wanted.push({ id, version, revision, isLacking });
    }
  }
  for (const { id, listed, version = 0 } of ours.values()) {
    if (listed && !(id in theirs))
      wanted.push({ id, version, revision: Infinity, isLacking: false });
  }
  return wanted.sort((one, other) => other.revision - one.revision);
}

async function syncEverything() {
  await identify();
  await flush();
  const doubts = timesDoubted;
  const wanted = await compareLists();
  for (;;) {
    const lacking = wanted.filter(({ isLacking }) => isLacking).length;
    if (doubts === timesDoubted) await storage.write({ counters: { lacking } });
    if (!wanted.length) break;
    let moves = 0;
    const count = wanted.findIndex(
      ({ version }, at) => at === GAMES_A_REQUEST || (moves += version) > MOVES_A_REQUEST,
    );
    await pull(wanted.splice(0, count < 0 ? wanted.length : count || 1).map(({ id }) => id));
    await flush(); // the game in play must not wait for years of history
  }
  events.dispatchEvent(new Event("synced"));
}

/** @type {Promise<void> | undefined} */
let running;
/** What the next round is to do. @type {(() => Promise<void>) | undefined} */
let due;
let timer = 0;

async function run() {
  try {
    for (let work; (work = due);) {
      due = undefined;
      await work();
    }
    if ((await storage.unsent()).length) timer = setTimeout(upload, RETRY_MS);
  } catch (error) {
    if (!(error instanceof NoServer)) stopStoringCopies(error);
    else if (!state.offline) timer = setTimeout(sync, RETRY_MS);
  }
}

/** @param {() => Promise<void>} work */
function schedule(work) {
  if (isSite || !state.storesCopies) return Promise.resolve();
  clearTimeout(timer);
  if (due !== syncEverything) due = work;
  return (running ??= run().finally(() => {
    running = undefined;
    if (due && !state.offline) void schedule(due);
  }));
}

/** Sync everything now, and again when a server that is away comes back. */
export const sync = () => schedule(syncEverything);

/** Only send what this phone has changed. */
export const upload = () => (state.offline ? Promise.resolve() : schedule(flush));

events.addEventListener("server back", sync);
