// How this phone stands, for the modules that act on it and the one that shows it.

export const { version = "", role = "" } = document.body.dataset;
export const isSite = role === "site";

export const state = {
  /** @type {"loading" | "ready" | "insecure" | "unsupported" | "denied" | "full" | "saving" | "failed"} */
  readiness: "loading",
  progress: 0,
  /** The last request found no server, and none has since. */
  offline: false,
  /** Copies are kept, so they are as new as the screen. */
  keeping: false,
};

export const news = new EventTarget();

/** @param {Partial<typeof state>} changed */
export function update(changed) {
  // Whatever becomes of the engine's download, failed storage stays the reason to give.
  if (["full", "denied"].includes(state.readiness)) return;
  Object.assign(state, changed);
  news.dispatchEvent(new Event("state"));
}

/** Storage has failed: play goes on with the server alone. @param {unknown} error */
export function stopKeeping(error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  update({ keeping: false, offline: false, readiness: full ? "full" : "denied" });
}
