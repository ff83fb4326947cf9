// Brings the device's copies and the server's games together. The server does the merging.
import { attempt, isAway, ROOT } from "../network.js";
import { isSite, news, state, stopKeeping, update } from "./state.js";
import * as storage from "./storage.js";
import { PROFILE } from "./storage.js";

/** @typedef {import("./storage.js").Copy} Copy */

const PATIENCE_MS = 20_000;
const KNOCK_MS = 4000;
const GAMES_A_REQUEST = 50;
const RETRY_MS = 2500;

export class NoServer extends Error {}

let sent = false;

/** Whether this page has sent a copy, or tried to. */
export const hasSent = () => sent;

/** Its JSON, or null if it was refused. @param {string} path @param {RequestInit} request */
async function ask(path, request = {}, patience = PATIENCE_MS) {
  const response = await attempt(new URL(`sync${path}`, ROOT), request, patience);
  // A rate limit refuses nothing for good, so it counts as a server that is away.
  const json = response && !isAway(response) && response.status !== 429 && (await response.json().catch(() => null));
  if (!json) throw new NoServer();
  return json.error ? null : json;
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
 * @param {Copy | undefined} before @param {Copy} copy @param {storage.Refusal[]} refused
 */
const replace = (before, copy, refused = []) =>
  storage.locked(async () => {
    if ((await storage.get(copy.id))?.stamp !== before?.stamp) return false;
    await storage.write({ copies: [copy], refused });
    // After a clash, a game may differ only in its middle.
    if (before && (before.start !== copy.start || (copy.start && `${idsOf(before)}` !== `${idsOf(copy)}`))) {
      news.dispatchEvent(new CustomEvent("merged", { detail: copy.id }));
    }
    return true;
  });

/** Send what only this phone has. @param {Copy} copy */
async function push(copy, patience = PATIENCE_MS) {
  sent = true;
  if (copy.id === PROFILE) {
    const saved = await ask("/profile", { method: "PUT", body: copy.profile }, patience);
    return replace(copy, { ...copy, ...saved, unsent: 0 });
  }
  if (!copy.start) {
    const answer = await ask(`/games/${copy.id}`, { method: "DELETE" }, patience);
    return answer && replace(copy, tombstone(copy.id, answer.copy?.revision));
  }
  const body = `${copy.start.slice(0, -1)},"moves":[${copy.moves}]}`;
  const query = `unsent=${copy.unsent}${copy.new ? "&new=1" : ""}${copy.seat === null ? "" : `&seat=${copy.seat}`}`;
  const answer = await ask(`/games?${query}`, { method: "PUT", body }, patience);
  return answer && replace(copy, answer.copy, answer.refused);
}

/**
 * Take the server's copy if it has all of ours. If it lost some, offer them back.
 * @param {Copy | undefined} ours @param {Copy | null} theirs
 * @returns {Promise<"offered" | "taken" | "overtaken">} the last if ours changed meanwhile
 */
async function reconcile(ours, theirs, patience = PATIENCE_MS) {
  const known = new Set(theirs && idsOf(theirs));
  const lacks = !theirs || (theirs.start && ours && idsOf(ours).some((id) => !known.has(id)));
  const forgot = theirs?.start && ours?.listed && !theirs.listed && !theirs.revision;
  if (ours && (ours.unsent || (ours.start && (lacks || forgot)))) {
    await push(ours, patience);
    return "offered";
  }
  return !theirs || (await replace(ours, theirs)) ? "taken" : "overtaken";
}

/** @param {string[]} ids @returns {Promise<boolean>} whether the server was behind */
export async function pull(ids, patience = PATIENCE_MS, tries = 3) {
  const ours = await Promise.all(ids.map(storage.get));
  const theirs = await ask(`/games?id=${ids.join("&id=")}`, {}, patience);
  let behind = false;
  for (const [at, id] of theirs ? ids.entries() : []) {
    const outcome = await reconcile(ours[at], theirs[id], patience);
    // What overtook this answer may be older than it, and so behind the screen.
    if (outcome === "overtaken" && tries > 1) behind = (await pull([id], patience, tries - 1)) || behind;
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
    const added = same ? {} : { moves: [...copy.moves, JSON.stringify(move)], last: move.id, result: null };
    await storage.write({ copies: [{ ...copy, ...added, listed, seat }] });
    return true;
  });

export async function flush(patience = PATIENCE_MS) {
  for (const copy of await storage.unsent()) await push(copy, patience);
}

let rescued = false;

/**
 * Storage that takes no writes may still hold pending moves, and play must not go on without them.
 * @returns {Promise<boolean>} false while they wait for the server
 */
export async function rescue() {
  for (const copy of rescued ? [] : await storage.unsent().catch(() => [])) {
    if ((await push(copy).catch((error) => error)) instanceof NoServer) return false;
  }
  return (rescued = true);
}

export async function pullProfile(patience = PATIENCE_MS) {
  const ours = await storage.get(PROFILE);
  const index = await ask("", {}, patience);
  if (!index) throw new NoServer();
  const changed = (profile = "{}") => JSON.parse(profile).changed ?? "";
  if (ours && (ours.unsent || changed(ours.profile) > changed(index.profile))) await push(ours, patience);
  else if (ours?.profile !== index.profile) await replace(ours, { ...tombstone(PROFILE), profile: index.profile });
  return index.games;
}

let reached = false;

async function everything() {
  // A large request must be waited for, so a small one first finds out whether the network hangs.
  if (state.offline || !reached) {
    if (isAway(await attempt(new URL("healthz", ROOT), { cache: "no-store" }, KNOCK_MS))) throw new NoServer();
    reached = true;
  }
  await flush();
  const ours = new Map((await storage.since(0)).map((copy) => [copy.id, copy]));
  const theirs = await pullProfile();
  const differing = [];
  for (const [id, [version, last, seat, listed, revision]] of Object.entries(theirs)) {
    const copy = ours.get(id);
    if (!listed) {
      if (copy?.listed && !copy.unsent) await replace(copy, tombstone(id, revision));
    } else if (copy && !copy.listed && revision <= copy.revision) {
      await push({ ...copy, start: null }); // the server went back to before the game was deleted
    } else {
      const same = copy?.moves.length === version && copy?.last === last && copy?.seat === seat;
      if (!same || !copy?.listed || !copy.result) differing.push(id);
    }
  }
  for (const copy of ours.values()) if (copy.listed && !(copy.id in theirs)) differing.push(copy.id);
  while (differing.length) await pull(differing.splice(0, GAMES_A_REQUEST));
}

/** @type {Promise<void> | undefined} */
let running;
let timer = 0;

/** Sync now, and again until the server has answered and nothing is left to send. */
export function sync() {
  if (isSite || !state.keeping) return Promise.resolve();
  clearTimeout(timer);
  running ??= everything()
    .then(async () => {
      update({ offline: false });
      return (await storage.unsent()).length > 0;
    })
    .catch((error) => {
      if (error instanceof NoServer) update({ offline: true });
      else stopKeeping(error);
      return true;
    })
    .then((again) => {
      running = undefined;
      if (again) timer = setTimeout(sync, document.hidden ? 10 * RETRY_MS : RETRY_MS);
    });
  return running;
}
