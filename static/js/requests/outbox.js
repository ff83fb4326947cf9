// A tap is written to the device before it is sent, and stays until it has been answered.
import { pause, untilRetry } from "./connection.js";
import { SILENCE_MS, sleep } from "./network.js";
import { route } from "./route.js";
import { events } from "../page/state.js";
import * as storage from "../offline/storage.js";
import * as refusals from "../refusals/store.js";

/** @typedef {import("../offline/storage.js").Tap} Tap */

const STORAGE_MS = 1000; // storage that hangs must not hold a tap up
const LONGEST_SILENCE_MS = 4 * SILENCE_MS;
const TRIES_AFTER_A_FAULT = 3;

/** The taps that wait, from this page or an earlier one, oldest first. @type {Tap[]} */
let taps = [];
/** This page's own taps. @type {Map<string, {isStored: boolean, answer?: (response: Response) => void}>} */
const own = new Map();
/** In case storage still lists them. @type {Set<string>} */
const answered = new Set();

export const waiting = () => taps;

/** Whether every waiting tap would outlive this page. */
export const isSafe = () => taps.every(({ id }) => own.get(id)?.isStored ?? true);

/** @param {Tap[]} changed */
function setTaps(changed) {
  taps = changed.filter(({ id }) => !answered.has(id)).sort((one, other) => one.time - other.time);
  events.dispatchEvent(new Event("outbox"));
}

/** Earlier pages may have left taps, and other tabs may have sent them. */
async function readStored() {
  const read = storage.taps().then((stored) => {
    setTaps([...stored.filter(({ id }) => !own.has(id)), ...taps.filter(({ id }) => own.has(id))]);
    if (taps.length) void sendAll(); // in case this came too late for the round that asked
  });
  await Promise.race([read.catch(() => null), sleep(STORAGE_MS)]);
}

/** @param {Tap} tap @returns {Promise<void>} */
async function store(tap) {
  const entry = own.get(tap.id);
  if (!entry || entry.isStored) return;
  const written = storage.write({ tap }).then(() => {
    entry.isStored = true;
    setTaps(taps);
  });
  await Promise.race([written.catch(() => null), sleep(STORAGE_MS)]);
}

/** @param {Tap} tap @param {Response} response */
async function finish(tap, response) {
  const refusal = JSON.parse(response.headers.get("Yahtzee-Refusal") ?? "null");
  // A refused score is always listed. Any other refusal only if its page has gone.
  if (refusal && (!own.get(tap.id)?.answer || refusal.offer || (tap.box && !response.ok))) {
    await refusals.add({ id: tap.id, text: tap.label, ...refusal });
  }
  storage.write({ answered: tap.id }).catch(() => null); // if this fails, its id makes a repeat harmless
  const answer = own.get(tap.id)?.answer;
  answered.add(tap.id);
  own.delete(tap.id);
  setTaps(taps);
  if (answer) answer(response);
  else events.dispatchEvent(new Event("delivered"));
}

/** @param {Tap} tap @param {number} failures so far @returns {Promise<boolean>} whether it was answered */
async function deliver(tap, failures) {
  await store(tap);
  const retry = untilRetry();
  const request = {
    method: "POST",
    headers: tap.headers,
    body: new URLSearchParams(tap.body),
    signal: retry.signal,
  };
  const response = await route(tap.url, request, {
    silence: Math.min(SILENCE_MS * 2 ** failures, LONGEST_SILENCE_MS),
  });
  if (!response && retry.signal.aborted) return deliver(tap, failures);
  retry.abort();
  const mayPass =
    response?.status === 429 || (response?.status === 500 && failures < TRIES_AFTER_A_FAULT);
  if (response && !mayPass) await finish(tap, response);
  return Boolean(response) && !mayPass;
}

let isSending = false;
let failures = 0;
/** @type {(() => void)[]} */
const afterTry = [];

/** Whether a tap has been tried, and nothing could take it. */
export const isStuck = () => failures > 0;

/** @returns {Promise<void>} */
async function sendAll() {
  if (isSending) return;
  isSending = true;
  if (!taps.some(({ id }) => !own.has(id))) await readStored();
  while (taps.length) {
    failures = (await deliver(taps[0], failures)) ? 0 : failures + 1;
    if (!failures) continue;
    events.dispatchEvent(new Event("outbox"));
    for (const resolve of afterTry.splice(0)) resolve();
    await pause();
    await readStored();
  }
  [isSending, failures] = [false, 0];
  events.dispatchEvent(new Event("outbox"));
  for (const resolve of afterTry.splice(0)) resolve();
}

/** Resolves when the waiting taps have been answered or have failed, so that a page shows their effect. */
export const tried = () =>
  isSending ? new Promise((resolve) => afterTry.push(() => resolve(null))) : null;

/**
 * The tap's answer. If the page stops waiting for it, the tap is sent all the same.
 * @param {Tap} tap @param {AbortSignal} signal @returns {Promise<Response>}
 */
export function post(tap, signal) {
  return new Promise((resolve, reject) => {
    /** @type {{isStored: boolean, answer?: typeof resolve}} */
    const entry = { isStored: false, answer: resolve };
    signal.addEventListener("abort", () => {
      delete entry.answer;
      reject(new DOMException("the page has moved on", "AbortError"));
    });
    own.set(tap.id, entry);
    // The clock may have been set back since the tap before.
    setTaps([...taps, { ...tap, time: Math.max(tap.time, (taps.at(-1)?.time ?? 0) + 1) }]);
    if (isSending) void store(taps[taps.length - 1]);
    else void sendAll();
  });
}

void sendAll();
document.addEventListener("visibilitychange", () => document.hidden || sendAll());
events.addEventListener("storage back", sendAll);
