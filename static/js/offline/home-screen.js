// The card that helps to put the app on the home screen, with all that the family plays.
import { find, on, onShown } from "../page/dom.js";
import { recall, remember } from "../page/memory.js";
import { isInstalledApp } from "../page/saving.js";
import { events, state } from "../page/state.js";
import { showState } from "../page/status.js";
import { cachedDownload, pagesFiles } from "./downloads.js";

/** The browser's own offer, which can be used once. @type {any} */
let offer;
let hasInstalled = false;

function nextStep() {
  if (hasInstalled || isInstalledApp()) return "installed";
  if (offer) return "prompt";
  return "standalone" in navigator ? "apple" : "other";
}

async function readiness() {
  const now = state.storageFault || state.readiness;
  if (now !== "ready") return now;
  const kept = await Promise.all(pagesFiles().map(cachedDownload));
  return kept.every(Boolean) ? "ready" : state.offline ? "failed" : "loading";
}

async function show() {
  const card = find("#anywhere");
  if (!card || recall("home screen dismissed")) return;
  // It shows at once, so that nothing moves under a finger. The installed app needs only downloads.
  if (!isInstalledApp()) card.hidden = false;
  showState("#anywhere", card.dataset.state ?? state.readiness, nextStep());
  const now = await readiness();
  if (["saving", "failed"].includes(now)) card.hidden = false;
  showState("#anywhere", now, nextStep());
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event;
  void show();
});

addEventListener("appinstalled", () => {
  hasInstalled = true;
  void show();
});

on("click", "#install", () => {
  offer?.prompt();
  offer = undefined;
  void show();
});

on("click", "#dismiss-anywhere", () => {
  remember("home screen dismissed", true);
  find("#anywhere")?.toggleAttribute("hidden", true);
  find("h1")?.focus();
});

onShown(show);
events.addEventListener("state", show);
events.addEventListener("downloaded", show);
