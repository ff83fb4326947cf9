// Sending a request until it is answered. A move keeps its id, so a repeat is harmless.
import { isAway } from "./network.js";
import { route } from "./offline/route.js";
import { find } from "./page.js";

const RETRY_MS = 3000;

/** Whether to send it again. @param {Response | null} failure @returns {Promise<boolean>} */
async function ask(failure) {
  // Our own 503 says what is wrong; a proxy's page does not.
  const said = failure?.headers.has("HX-Retarget") && (await failure.text());
  const reason = find("#away-reason");
  const notice = said && new DOMParser().parseFromString(said, "text/html").body.textContent;
  if (reason) reason.textContent = notice || (reason.dataset.text ?? "");
  find("#away")?.removeAttribute("hidden");
  find("dialog[open]")?.dispatchEvent(new Event("dismiss"));
  return new Promise((resolve) => {
    setTimeout(() => resolve(true), RETRY_MS);
    find("#send-again")?.addEventListener("click", () => resolve(true), { once: true });
    find("#give-up")?.addEventListener("click", () => resolve(false), { once: true });
  });
}

/**
 * One try, for what nobody is waiting for.
 * @param {string} url @param {string} target @param {URLSearchParams} [body]
 */
export async function sendQuietly(url, target, body) {
  const headers = { "HX-Request": "true", "HX-Request-Type": "partial", "HX-Target": target };
  const response = await route(url, { method: body ? "POST" : "GET", headers, body });
  return response && !isAway(response) ? { status: response.status, text: await response.text() } : null;
}

/** @param {string} url @param {RequestInit} request */
export async function send(url, request) {
  try {
    for (;;) {
      const response = await route(url, request);
      if (request.signal?.aborted) break;
      if (response && !isAway(response)) return response;
      if (!(await ask(response))) break;
    }
    throw new DOMException("given up", "AbortError");
  } finally {
    find("#away")?.setAttribute("hidden", "");
  }
}
