// One try at the server.

/** The app's own address, worked out before the history moves on. */
export const ROOT = new URL(document.body.dataset.root ?? "", location.href);

/** @param {Response | null} response whether it says that the server cannot work just now */
export const isAway = (response) => !response || response.status > 500;

/**
 * The whole answer, or null for a failure or a silence.
 * @param {string | URL} url @param {RequestInit} request @param {number} patience 0 for no end
 */
export async function attempt(url, request, patience) {
  const stop = new AbortController();
  const timer = patience ? setTimeout(() => stop.abort(), patience) : 0;
  request.signal?.addEventListener("abort", () => stop.abort());
  try {
    const response = await fetch(url, { ...request, signal: stop.signal });
    await response.clone().arrayBuffer();
    return response;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
