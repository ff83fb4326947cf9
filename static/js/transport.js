// Sending a request until it is answered. A move keeps its id, so a repeat is harmless.
import { find } from "./page.js";

const PATIENCE_MS = 8000;
const RETRY_MS = 3000;

/** @param {string} url @param {RequestInit} request */
async function attempt(url, request) {
  const stop = new AbortController();
  const timer = request.body instanceof FormData ? 0 : setTimeout(() => stop.abort(), PATIENCE_MS);
  request.signal?.addEventListener("abort", () => stop.abort());
  try {
    const response = await fetch(url, { ...request, signal: stop.signal });
    await response.clone().arrayBuffer();
    return response.status > 500 ? null : response;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** Whether to send it again. @returns {Promise<boolean>} */
function ask() {
  find("#away")?.removeAttribute("hidden");
  find("dialog[open]")?.dispatchEvent(new Event("dismiss"));
  return new Promise((resolve) => {
    setTimeout(() => resolve(true), RETRY_MS);
    find("#send-again")?.addEventListener("click", () => resolve(true), { once: true });
    find("#give-up")?.addEventListener("click", () => resolve(false), { once: true });
  });
}

/** @param {string} url @param {RequestInit} request @param {boolean} quietly try only once */
export async function send(url, request, quietly = false) {
  if (quietly) return (await attempt(url, request)) ?? Promise.reject(new Error("no answer"));
  try {
    do {
      const response = await attempt(url, request);
      if (response) return response;
    } while (!request.signal?.aborted && (await ask()));
    throw new DOMException("given up", "AbortError");
  } finally {
    find("#away")?.setAttribute("hidden", "");
  }
}
