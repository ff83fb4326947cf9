// What the device stores, in IndexedDB. docs/offline.md describes the format.
import { ROOT, sleep } from "../requests/network.js";

/**
 * @typedef {object} Head a copy of a game without its moves, or the settings
 * @property {string} id
 * @property {string | null} start the record without its moves, as JSON; null for a deleted game
 * @property {string | null} last the id of the last move
 * @property {string | null} result the game's summary; null until it is worked out
 * @property {boolean} listed whether the game is on this device's list
 * @property {number | null} seat this phone's own
 * @property {number} unsent how many changes the server has not acknowledged
 * @property {boolean} new made or brought back here, so a deletion on the server does not stop it
 * @property {number} revision of the server's entry; a deletion outranks entries up to it
 * @property {number} [version] the number of moves
 * @property {number} [size] their bytes
 * @property {number} [stamp] the write that last changed it; an engine reloads later ones
 * @property {string} [profile]
 */
/** @typedef {Head & {moves: string[]}} Copy */
/** @typedef {{id: string, text: string, reason: string, game?: string, offer?: string}} Refusal */
/**
 * @typedef {object} Tap a form that has yet to be answered
 * @property {string} id @property {string} url @property {string} body @property {Record<string, string>} headers
 * @property {string} label @property {number} time @property {{seat: string, place: string, points: string}} [box]
 */

export const PROFILE = "profile";
const NAME = `yahtzee ${ROOT.pathname}`;
const STORES = ["copies", "moves", "refusals", "outbox", "counters"];
const RETRY_PAUSES_MS = [0, 100, 400];
const OPENING_MS = 5000;

/** @param {Copy} copy @returns {Head} */
const headOf = ({ moves, ...head }) => ({
  ...head,
  version: moves.length,
  size: new TextEncoder().encode(moves.join("")).length,
});

/** Step n takes the database from version n to n + 1. @type {((upgrade: IDBTransaction) => void)[]} */
const UPGRADES = [
  ({ db }) => {
    const copies = db.createObjectStore("copies", { keyPath: "id" });
    copies.createIndex("stamp", "stamp");
    copies.createIndex("unsent", "unsent");
    db.createObjectStore("refusals", { autoIncrement: true });
    db.createObjectStore("counters");
  },
  (upgrade) => {
    upgrade.db.createObjectStore("outbox", { keyPath: "id" });
    const moves = upgrade.db.createObjectStore("moves");
    const walk = upgrade.objectStore("copies").openCursor();
    walk.onsuccess = () => {
      const cursor = walk.result;
      if (cursor?.value.moves) {
        moves.put(cursor.value.moves, cursor.key);
        cursor.update(headOf(cursor.value));
      }
      cursor?.continue();
    };
  },
];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

function close() {
  opened?.then((db) => db.close()).catch(() => null);
  opened = undefined;
}

async function open() {
  const request = indexedDB.open(NAME, UPGRADES.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    for (const upgrade of UPGRADES.slice(oldVersion))
      upgrade(/** @type {IDBTransaction} */ (request.transaction));
  };
  const db = await done(request);
  db.onclose = db.onversionchange = close;
  return db;
}

/** @template T @typedef {(stores: Record<string, IDBObjectStore>) => Promise<T>} Work */

/** @template T @param {Work<T>} work @param {IDBTransactionDurability} [durability] given for a write */
async function transactOnce(work, durability) {
  const db = await Promise.race([(opened ??= open()), sleep(OPENING_MS)]);
  if (!db) throw new DOMException("the database did not open", "TimeoutError");
  const transaction = db.transaction(STORES, durability ? "readwrite" : "readonly", { durability });
  const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
  let result;
  try {
    result = await work(
      Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])),
    );
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw error;
  }
  if (durability && (await ended).type === "abort")
    throw transaction.error ?? new DOMException("", "AbortError");
  return result;
}

/**
 * Safari cuts the connection of a page in the background, so a failure is tried again on a new one.
 * @template T @param {Work<T>} work @param {IDBTransactionDurability} [durability]
 */
async function transact(work, durability) {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return await transactOnce(work, durability);
    } catch (error) {
      if (
        error instanceof DOMException &&
        ["QuotaExceededError", "SecurityError"].includes(error.name)
      )
        throw error;
      close();
      if (pause) await sleep(pause);
    }
  }
  return transactOnce(work, durability);
}

/** Tells this tab ("written") and the others ("message") of each write. */
export const changes = new BroadcastChannel(NAME);

/** One tab at a time reads, decides and writes. @template T @param {() => Promise<T>} work */
export const locked = (work) => navigator.locks.request(NAME, work);

/** @param {string} id @returns {Promise<Head | undefined>} */
export const head = (id) => transact(({ copies }) => done(copies.get(id)));

/** @param {string} id @returns {Promise<Copy | undefined>} */
export const get = (id) =>
  transact(async ({ copies, moves }) => {
    const [found, played] = await Promise.all([done(copies.get(id)), done(moves.get(id))]);
    return found && { ...found, moves: played ?? [] };
  });

/** A copy as the JSON text of its record. @param {Pick<Copy, "start" | "moves">} copy */
export const recordOf = ({ start, moves }) => `${start?.slice(0, -1)},"moves":[${moves}]}`;

/** @param {number} stamp @returns {Promise<Head[]>} */
export const since = (stamp) =>
  transact(({ copies }) => done(copies.index("stamp").getAll(IDBKeyRange.lowerBound(stamp, true))));

/** @returns {Promise<Head[]>} */
export const unsent = () =>
  transact(({ copies }) => done(copies.index("unsent").getAll(IDBKeyRange.lowerBound(1))));

/** @returns {Promise<Refusal[]>} */
export const refusals = () => transact(({ refusals }) => done(refusals.getAll()));

/** @returns {Promise<Tap[]>} */
export const taps = () => transact(({ outbox }) => done(outbox.getAll()));

/** @param {"wiped" | "lacking" | "device" | "importing"} name @returns {Promise<any>} */
export const counter = (name) => transact(({ counters }) => done(counters.get(name)));

/**
 * @typedef {object} Change
 * @property {(Head | Copy)[]} [copies] @property {Refusal[]} [refused] @property {string[]} [dropped] refusals' ids
 * @property {Tap} [tap] @property {string} [answered] a tap's id
 * @property {Record<string, unknown>} [counters] @property {boolean} [wipe]
 */

/** @param {Record<string, IDBObjectStore>} stores @param {Change} change */
async function apply(
  stores,
  { copies = [], refused = [], dropped = [], tap, answered, counters = {}, wipe },
) {
  let stamp = (await done(stores.counters.get("stamp"))) ?? 0;
  if (copies.length || wipe) stamp += 1;
  if (wipe) for (const name of ["copies", "moves", "refusals", "counters"]) stores[name].clear();
  for (const [name, value] of Object.entries({
    ...counters,
    stamp,
    ...(wipe && { wiped: stamp }),
  })) {
    stores.counters.put(value, name);
  }
  for (const copy of copies) {
    if ("moves" in copy) stores.moves.put(copy.moves, copy.id);
    stores.copies.put({ ...("moves" in copy ? headOf(copy) : copy), stamp });
  }
  if (tap) stores.outbox.put(tap);
  if (answered) stores.outbox.delete(answered);
  if (refused.length || dropped.length) {
    const [keys, old] = await Promise.all([
      done(stores.refusals.getAllKeys()),
      done(stores.refusals.getAll()),
    ]);
    const gone = [...dropped, ...refused.map(({ id }) => id)];
    keys.forEach((key, at) => gone.includes(old[at].id) && stores.refusals.delete(key));
    for (const refusal of refused) stores.refusals.add(refusal);
  }
  return /** @type {number} */ (stamp);
}

/**
 * One transaction, on disk when it resolves if it holds what only this phone has.
 * @param {Change} change @returns {Promise<number>} the stamp that the copies were given
 */
export async function write(change) {
  const { copies = [], refused = [], tap } = change;
  const isOnlyHere = tap || refused.length || copies.some((copy) => copy.unsent);
  const stamp = await transact(
    (stores) => apply(stores, change),
    isOnlyHere ? "strict" : "relaxed",
  );
  changes.postMessage(copies.map((copy) => copy.id));
  changes.dispatchEvent(new Event("written"));
  return stamp;
}
