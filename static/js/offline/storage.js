// The device's copies of its games, in IndexedDB. docs/offline.md describes the format.
import { ROOT } from "../network.js";

/**
 * @typedef {object} Copy
 * @property {string} id @property {string | null} start @property {string[]} moves
 * @property {string | null} last @property {string | null} result @property {boolean} listed
 * @property {number | null} seat @property {number} unsent @property {boolean} new
 * @property {number} revision @property {number} [stamp] @property {string} [profile]
 */
/** @typedef {{id: string, text: string, reason: string, again: string | false}} Refusal */

export const PROFILE = "profile";
const NAME = `yahtzee ${ROOT.pathname}`;

/** Step n takes the database from version n to n + 1. @type {((db: IDBDatabase) => void)[]} */
const UPGRADES = [
  (db) => {
    const copies = db.createObjectStore("copies", { keyPath: "id" });
    copies.createIndex("stamp", "stamp");
    copies.createIndex("unsent", "unsent");
    db.createObjectStore("refusals", { autoIncrement: true });
    db.createObjectStore("counters");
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

async function open() {
  const request = indexedDB.open(NAME, UPGRADES.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    for (const upgrade of UPGRADES.slice(oldVersion)) upgrade(request.result);
  };
  const db = await done(request);
  db.onclose = db.onversionchange = () => {
    db.close();
    opened = undefined;
  };
  return db;
}

/** @param {string} name */
const store = async (name) => (await (opened ??= open())).transaction(name).objectStore(name);

/** Tells this tab and the others of each write. */
export const changes = new BroadcastChannel(NAME);

/** One tab at a time reads, decides and writes. @template T @param {() => Promise<T>} work */
export const locked = (work) => navigator.locks.request(NAME, work);

/** @param {string} id @returns {Promise<Copy | undefined>} */
export const get = async (id) => done((await store("copies")).get(id));

/** @param {number} stamp @returns {Promise<Copy[]>} */
export const since = async (stamp) =>
  done((await store("copies")).index("stamp").getAll(IDBKeyRange.lowerBound(stamp, true)));

/** @returns {Promise<Copy[]>} */
export const unsent = async () =>
  done((await store("copies")).index("unsent").getAll(IDBKeyRange.lowerBound(1)));

/** @returns {Promise<Refusal[]>} */
export const refusals = async () => done((await store("refusals")).getAll());

/** The stamp at which all was last wiped. @returns {Promise<number>} */
export const wipedAt = async () => (await done((await store("counters")).get("wiped"))) ?? 0;

/**
 * One transaction, on disk when it resolves if it holds what only this phone has.
 * @param {{copies?: Copy[], refused?: Refusal[], seen?: string[], wipe?: boolean}} change
 * @returns {Promise<number>} the stamp that the copies were given
 */
export async function write({ copies = [], refused = [], seen = [], wipe = false }) {
  const names = ["copies", "refusals", "counters"];
  const durability = copies.some((copy) => copy.unsent) ? "strict" : "relaxed";
  const transaction = (await (opened ??= open())).transaction(names, "readwrite", { durability });
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [kept, told, counters] = names.map((name) => transaction.objectStore(name));
  const stamp = ((await done(counters.get("stamp"))) ?? 0) + 1;
  counters.put(stamp, "stamp");
  if (wipe) {
    for (const each of [kept, told]) each.clear();
    counters.put(stamp, "wiped");
  }
  for (const copy of copies) kept.put({ ...copy, stamp });
  for (const refusal of refused) told.add(refusal);
  if (seen.length) {
    const [keys, values] = await Promise.all([done(told.getAllKeys()), done(told.getAll())]);
    keys.forEach((key, at) => seen.includes(values[at].id) && told.delete(key));
  }
  await committed;
  changes.postMessage(copies.map((copy) => copy.id));
  changes.dispatchEvent(new Event("written"));
  return stamp;
}
