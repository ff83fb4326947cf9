// Refused moves, kept until each is written or knowingly dropped.
import { events } from "../page/state.js";
import * as storage from "../offline/storage.js";

/** @typedef {import("../offline/storage.js").Refusal} Refusal */

/** @type {Refusal[]} */
let stored = [];
/** Those that storage would not take. @type {Refusal[]} */
let unstored = [];
/** @type {Set<string>} */
const dropped = new Set();

/** @param {Refusal} refusal */
const keyOf = ({ id, offer }) => offer ?? id;

const everyOne = () => [...stored, ...unstored].filter(({ id }) => !dropped.has(id));

/** One for each score, however often it was refused. */
export const listed = () => [
  ...new Map(everyOne().map((refusal) => [keyOf(refusal), refusal])).values(),
];

async function read() {
  stored = await storage.refusals().catch(() => stored);
  events.dispatchEvent(new Event("refusals"));
}

/** @param {Refusal[]} refused */
export async function add(...refused) {
  await storage.write({ refused }).catch(() => (unstored = [...unstored, ...refused]));
  await read();
}

/** @param {Refusal} refusal */
export function drop(refusal) {
  const ids = everyOne().flatMap((other) => (keyOf(other) === keyOf(refusal) ? [other.id] : []));
  for (const id of ids) dropped.add(id);
  unstored = unstored.filter(({ id }) => !dropped.has(id));
  events.dispatchEvent(new Event("refusals"));
  // Once storage has forgotten it, another merge may list the same move again.
  storage
    .write({ dropped: ids })
    .then(read)
    .then(() => ids.forEach((id) => dropped.delete(id)))
    .catch(() => null);
}

storage.changes.addEventListener("written", read);
storage.changes.addEventListener("message", read);
void read();
