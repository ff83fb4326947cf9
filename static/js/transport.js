// Sending what the outbox does not keep: requests for pages, and forms that need an answer now.
import { pause } from "./connection.js";
import { route } from "./offline/route.js";
import * as outbox from "./outbox.js";
import { notify } from "./page.js";

/** @param {string} url @param {string} target @param {RequestInit} request @param {boolean} quiet */
async function askForPart(url, target, request, quiet) {
  await outbox.tried();
  const headers = { "HX-Request": "true", "HX-Request-Type": "partial", "HX-Target": target };
  const response = await route(url, { ...request, headers }, { quiet });
  return response && { status: response.status, text: await response.text() };
}

/** One try, for what nobody is waiting for. @param {string} url @param {string} target @param {URLSearchParams} [body] */
export const sendQuietly = (url, target, body) => askForPart(url, target, { method: body ? "POST" : "GET", body }, true);

/** One try at the page that the shell stands in for. @param {string} url */
export const askForFirstPage = (url) => askForPart(url, "#app", { method: "GET" }, false);

const stopped = () => new DOMException("not answered", "AbortError");

/** A page is asked for until it comes, or another tap replaces it. @param {string} url @param {RequestInit} request */
export async function getPage(url, request) {
  for (;;) {
    await outbox.tried();
    const response = await route(url, request);
    if (request.signal?.aborted) throw stopped();
    if (response) return response;
    await pause();
  }
}

/** Some of these, such as deleting everything, take long in silence. @param {string} url @param {RequestInit} request */
export async function postOnce(url, request) {
  await outbox.tried();
  const takesLong = /\/(join|data\/\w+)$/.test(url);
  const response = await route(url, request, takesLong ? { silence: Infinity } : {});
  if (request.signal?.aborted) throw stopped();
  if (response) return response;
  notify("not-answered");
  throw stopped();
}
