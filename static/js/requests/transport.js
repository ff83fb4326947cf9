// Sending what the outbox does not keep: requests for pages, and forms that need an answer now.
import { pause } from "./connection.js";
import { sleep } from "./network.js";
import { route } from "./route.js";
import { hasTrait } from "./traits.js";
import * as outbox from "./outbox.js";
import { notify } from "../page/dom.js";
import { layoutHeader } from "../page/layout.js";

const SHORTEST_PAUSE_MS = 500;
const LONG_JOB_MS = 120_000;

/** @param {string} url @param {string} target @param {RequestInit} request @param {boolean} quiet */
async function askForPart(url, target, request, quiet) {
  await outbox.tried();
  const headers = {
    "HX-Request": "true",
    "HX-Request-Type": "partial",
    "HX-Target": target,
    ...layoutHeader(),
  };
  const response = await route(url, { ...request, headers }, { quiet });
  return response && { status: response.status, text: await response.text() };
}

/** One try, for what nobody is waiting for. @param {string} url @param {string} target @param {URLSearchParams} [body] */
export const sendQuietly = (url, target, body) =>
  askForPart(url, target, { method: body ? "POST" : "GET", body }, true);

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
    // A proxy may refuse only this address. Then the server is "back" at once, again and again.
    await Promise.all([pause(), sleep(SHORTEST_PAUSE_MS)]);
  }
}

/** One try. @param {string} url @param {RequestInit} request */
export async function postOnce(url, request) {
  await outbox.tried();
  const silence = hasTrait(url, request, "long_job") ? LONG_JOB_MS : undefined;
  const response = await route(url, request, { silence });
  if (request.signal?.aborted) throw stopped();
  if (response) return response;
  notify("not-answered");
  throw stopped();
}
