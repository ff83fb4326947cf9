// Asking the server, and noticing when it goes away and comes back.
import { attempt, isAnswer, ROOT, SILENCE_MS, sleep } from "./network.js";
import { isSite, events, state, update, version } from "../page/state.js";
import { refusedIn } from "../refusals/answers.js";
import * as refusals from "../refusals/store.js";

/** How long the server may take before it counts as slow, and the engine answers in its place. */
export const QUICK_MS = 150;
const NOTICEABLE_MS = 1500;
const RETRY_MS = 2000;

/** The app's own 503 says what is wrong; a proxy's page does not. @param {Response | null} failure */
async function reasonOf(failure) {
  if (!failure?.headers.has("Yahtzee-Version")) return "";
  const text = await failure.clone().text();
  if (failure.headers.get("Content-Type")?.includes("json")) return JSON.parse(text).error.message;
  return (
    new DOMParser().parseFromString(text, "text/html").querySelector(".notice, .plea p")
      ?.textContent ?? ""
  );
}

/**
 * The app's answer, or null if the server is away.
 * @param {string | URL} url @param {RequestInit} request @param {number} [silence]
 */
export async function askServer(url, request, silence) {
  const started = performance.now();
  const response = await attempt(url, request, silence);
  if (response && isAnswer(response)) {
    if (response.headers.get("Yahtzee-Version") !== version)
      events.dispatchEvent(new Event("outdated"));
    const wasAway = state.offline;
    update({ offline: false, slow: state.slow && performance.now() - started > QUICK_MS });
    if (wasAway) events.dispatchEvent(new Event("server back"));
    const refused = await refusedIn(response);
    if (refused.length) await refusals.add(...refused);
    return response;
  }
  if (!request.signal?.aborted) {
    update({ offline: true, reason: await reasonOf(response) });
    void watchServer(RETRY_MS);
  }
  return null;
}

/** Tell the player if this takes long. @template T @param {Promise<T>} wait */
export async function showingWait(wait) {
  let isShown = false;
  const timer = setTimeout(() => {
    isShown = true;
    update({ waits: state.waits + 1 });
  }, NOTICEABLE_MS);
  try {
    return await wait;
  } finally {
    clearTimeout(timer);
    if (isShown) update({ waits: state.waits - 1 });
  }
}

let isWatching = false;

/** Find out whether the server is there, and if not, go on asking until it is. */
export async function watchServer(delay = 0) {
  if (isWatching || isSite) return;
  isWatching = true;
  await sleep(delay);
  while (!(await askServer(new URL("healthz", ROOT), { cache: "no-store" }, SILENCE_MS))) {
    await sleep(document.hidden ? 10 * RETRY_MS : RETRY_MS);
  }
  isWatching = false;
}

/** Aborted when it is worth trying again at once: the server is back, or the player asks. */
export function untilRetry() {
  const controller = new AbortController();
  for (const type of ["server back", "retry"]) {
    events.addEventListener(type, () => controller.abort(), { signal: controller.signal });
  }
  return controller;
}

/** The pause between two tries. */
export async function pause() {
  const retry = untilRetry();
  await Promise.race([sleep(RETRY_MS), new Promise((resolve) => (retry.signal.onabort = resolve))]);
  retry.abort();
}
