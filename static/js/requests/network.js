// One try at a request, which is given up on silence and never for taking long.

/** The app's own address, worked out before the history moves on. */
export const ROOT = new URL(document.body.dataset.root ?? "", location.href);

/** A file of this page's version of the app. @param {string} path */
export const assetUrl = (path) => new URL(`assets/${document.body.dataset.version}/${path}`, ROOT);

/** The game that an address belongs to. @param {string | URL} address */
export const gameIdOf = (address) =>
  /^games\/([\w-]+)/.exec(
    new URL(address, location.href).pathname.slice(ROOT.pathname.length),
  )?.[1];

export const SILENCE_MS = 8000;
// A page cannot watch an upload, so it allows the time that a very slow link would take.
const SLOWEST_BYTES_A_MS = 4;

/** @param {number} ms @returns {Promise<undefined>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Whether the app itself answered, and can work. A proxy's page lacks the header. @param {Response | null} [response] */
export const isAnswer = (response) =>
  Boolean(response?.headers.has("Yahtzee-Version") && response.status <= 500);

/** @param {RequestInit["body"]} body */
function sizeOf(body) {
  if (body instanceof FormData)
    return [...body.values()].reduce((sum, value) => sum + new Blob([value]).size, 0);
  return body instanceof Blob ? body.size : `${body ?? ""}`.length;
}

/** A request with this body, compressed where the browser can. @param {string} method @param {Blob} body */
export async function compressed(method, body) {
  if (!self.CompressionStream) return { method, body };
  const packed = await new Response(
    body.stream().pipeThrough(new CompressionStream("gzip")),
  ).blob();
  return { method, body: packed, headers: { "Content-Encoding": "gzip" } };
}

/**
 * The whole answer, or null for a failure or a silence.
 * @param {string | URL} url @param {RequestInit} request @param {number} silence the most, in ms
 */
export async function attempt(url, request, silence = SILENCE_MS) {
  const stop = new AbortController();
  const abort = () => stop.abort();
  let timer = 0;
  /** @param {number} ms */
  const allow = (ms) => {
    clearTimeout(timer);
    if (ms < Infinity) timer = setTimeout(abort, ms);
  };
  if (request.signal?.aborted) return null;
  request.signal?.addEventListener("abort", abort);
  allow(silence + sizeOf(request.body) / SLOWEST_BYTES_A_MS);
  try {
    const response = await fetch(url, { ...request, signal: stop.signal });
    const reader = response.clone().body?.getReader();
    do allow(silence);
    while (reader && !(await reader.read()).done);
    return response;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    request.signal?.removeEventListener("abort", abort); // it would spoil a body that has yet to be read
  }
}
