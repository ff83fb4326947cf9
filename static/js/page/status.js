// Shows how this phone stands: the server, what is unsent, and whether it is ready for no network.
import * as outbox from "../requests/outbox.js";
import { all, find, notify, on, onShown, root } from "./dom.js";
import { sheet } from "./sheet.js";
import * as engine from "../offline/engine.js";
import { isSite, events, state } from "./state.js";
import * as storage from "../offline/storage.js";

/** Show those of an element's lines that are for these states. @param {string} selector @param {string[]} names */
export function showState(selector, ...names) {
  find(selector)?.setAttribute("data-state", names[0]);
  for (const line of all(`${selector} [data-when]`)) {
    const states = line.dataset.when?.split(" ") ?? [];
    line.classList.toggle(
      "shown",
      states.some((name) => names.includes(name)),
    );
  }
  // Starting Python, after the download, takes a time that cannot be told.
  const progress = state.imported ?? state.progress;
  for (const bar of all(`${selector} progress`)) {
    if (progress > 0 && progress < 1) bar.setAttribute("value", `${progress}`);
    else bar.removeAttribute("value");
  }
}

let hasEngine = false;

/** What the panel at the bottom has to say, if anything. */
function panelLines() {
  const engineHelps = hasEngine && !find("#board");
  const isStuck = outbox.isStuck() || (state.offline && !engineHelps && !find("#shell"));
  const lines = [];
  if (isStuck)
    lines.push(state.offline ? "away" : isSite && state.storageFault ? "unstored" : "slow");
  else if (state.waits && state.imported === undefined) lines.push(state.offline ? "away" : "slow");
  if (lines.length && outbox.waiting().length) lines.push(outbox.isSafe() ? "kept" : "unkept");
  if (state.imported !== undefined) lines.push("importing");
  return lines;
}

function showPanel() {
  const lines = panelLines();
  const panel = /** @type {HTMLElement} */ (find("#away"));
  const reason = /** @type {HTMLElement} */ (find("#away-reason"));
  const text = state.reason || (reason.dataset.text ?? "");
  if (reason.textContent !== text) reason.textContent = text;
  // Under an open sheet the panel would go unseen.
  if (lines.length && find(".pending", sheet)) sheet.close();
  panel.hidden = !lines.length;
  showState("#away", ...lines);
}

let warned = "";

function showReadiness() {
  const readiness = state.storageFault || state.readiness;
  if (readiness === "ready") root.dataset.offline = "ready";
  else delete root.dataset.offline;
  showState("#readiness", readiness);
  find("#offline-mark")?.toggleAttribute("hidden", !state.offline);
  if (state.storageFault && warned !== state.storageFault)
    notify(`storage-${(warned = state.storageFault)}`);
  void checkEngine();
}

async function showUnsent() {
  if (isSite || !state.storesCopies) return;
  const unsent = await storage.unsent().catch(() => []);
  const count = unsent.reduce((sum, head) => sum + head.unsent, 0);
  find("#unsent-mark")?.toggleAttribute("hidden", !count);
  find("#unsent-mark b")?.replaceChildren(`${count}`);
  const ids = new Set(unsent.map(({ id }) => id));
  for (const tag of all(".only-here")) tag.hidden = !ids.has(tag.dataset.game ?? "");
}

async function checkEngine() {
  hasEngine =
    state.storesCopies &&
    state.readiness !== "failed" &&
    (await engine.isInstalled().catch(() => false));
  showPanel();
}

on("click", "#send-again", () => events.dispatchEvent(new Event("retry")));
events.addEventListener("state", showReadiness);
events.addEventListener("outbox", showPanel);
storage.changes.addEventListener("written", showUnsent);
storage.changes.addEventListener("message", showUnsent);
onShown(() => {
  showReadiness();
  void showUnsent();
});
