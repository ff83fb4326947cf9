// The state of this phone's connection, storage and engine. status.js shows it.

export const { version = "", role = "" } = document.body.dataset;
export const isSite = role === "site";

export const state = {
  /** @type {"loading" | "ready" | "insecure" | "unsupported" | "saving" | "failed" | "full"} */
  readiness: "loading",
  progress: 0,
  /** The last request found no server. */
  offline: false,
  /** What the server said to be wrong, if it said anything. */
  reason: "",
  /** The server answers, but later than the engine would. */
  slow: false,
  /** How many requests are keeping the player waiting. */
  waits: 0,
  /** Copies are kept, so they are as new as the screen. */
  storesCopies: false,
  /** Why storage cannot be used just now. @type {"" | "full" | "denied"} */
  storageFault: "",
  /** How far an import has come, from 0 to 1. @type {number | undefined} */
  imported: undefined,
};

export const events = new EventTarget();

/** @param {Partial<typeof state>} changed */
export function update(changed) {
  Object.assign(state, changed);
  events.dispatchEvent(new Event("state"));
}

/** Storage has failed, for now: play goes on with the server alone. @param {unknown} error */
export function stopStoringCopies(error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  update({ storesCopies: false, storageFault: full ? "full" : "denied" });
}
