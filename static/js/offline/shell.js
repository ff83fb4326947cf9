// A cold start with no server: the last screen shows at once, and the real one follows.
import { refresh } from "../play/live.js";
import { ROOT } from "../requests/network.js";
import { all, find, onHtmx, onShown, swapQuietly } from "../page/dom.js";
import { isInstalledApp } from "../page/saving.js";
import { askForFirstPage, sendQuietly } from "../requests/transport.js";
import * as engine from "./engine.js";
import { currentAddress } from "./moved-games.js";
import { isSite, events, state, version } from "../page/state.js";
import { showState } from "../page/status.js";

const RETRY_MS = 2500;
const LAST_SCREEN = new URL("last-screen", ROOT);
const cache = () => caches.open(`yahtzee ${ROOT} app ${version}`);
let outdated = false;

let hasWritten = false; // since the last screen was kept

/** Keep a card or the opening page for the service worker, or drop one that a write has outdated. */
async function remember() {
  if (!state.storesCopies || find(".busy, .writing")) return;
  const isStale = hasWritten;
  hasWritten = false;
  if (outdated || !find("#game, #new-game")) {
    if (isStale) await (await cache()).delete(LAST_SCREEN);
    return;
  }
  const app = /** @type {HTMLElement} */ (find("#app")?.cloneNode(true));
  for (const passing of all(".notice, .cheer, #refusals li", app)) passing.remove();
  for (const panel of all("#away, #refusals, .mark span", app)) panel.hidden = true;
  const headers = { Address: location.pathname + location.search };
  await (await cache()).put(LAST_SCREEN, new Response(app.innerHTML, { headers }));
}

const rememberSoon = () => setTimeout(() => remember().catch(() => null));
onShown(rememberSoon);
onHtmx("finally:request", rememberSoon);

onHtmx("after:swap", (ctx) => (hasWritten ||= ctx.request?.method === "POST"));

// Only a page that its address gives can be asked for again: not one that answered a form.
let isFromAddress = true;
let taps = 0;
onHtmx("before:request", () => (taps += 1));
onHtmx("after:swap", (ctx) => {
  if (ctx.quiet || ["#sheet-body", "#notices"].includes(ctx.target)) return;
  isFromAddress = ctx.request.method === "GET" || ctx.response.raw.url === location.href;
  if (ctx.sourceElement.closest("#players")) isFromAddress = false;
});

/** Bring the page up to date, leaving what is typed. */
async function reload() {
  if (find("[data-live]")) return refresh();
  const before = taps;
  const answer =
    isFromAddress && !find(".busy, #shell") && (await sendQuietly(location.href, "#app"));
  const app = find("#app");
  if (app && answer && answer.status === 200 && taps === before)
    await swapQuietly(app, answer.text, "innerMorph");
}

// A page that the server sent whole lacks the games that only this phone had.
let hasSent = false;
events.addEventListener("sent", () => (hasSent = true));
events.addEventListener("synced", () => {
  if (find(".partial") || (hasSent && !taps && !find("[data-live]"))) void reload();
  hasSent = false;
});
events.addEventListener("delivered", reload);

events.addEventListener("moved", () => {
  history.replaceState(history.state, "", currentAddress(location.href));
  void reload();
});

function chooseLanguage() {
  const offered = all("#shell [lang]");
  const [best] = [...navigator.languages, "en"].flatMap((tag) => [
    ...offered.filter(({ lang }) => lang === tag),
    ...offered.filter(({ lang }) => lang.split("-")[0] === tag.split("-")[0]),
  ]);
  for (const words of offered) words.hidden = words !== best;
}

/** From the home screen, go straight to the card that was in play: it needs no engine to show. */
async function showLastCard() {
  const app = find("#app");
  if (!app || location.href !== ROOT.href || !isInstalledApp()) return;
  const screen = await (await cache()).match(LAST_SCREEN);
  const html = await screen?.text();
  const inPlay =
    html &&
    find("#game:not(.over, :has(#resume))", new DOMParser().parseFromString(html, "text/html"));
  if (!inPlay || !find("#shell")) return;
  history.replaceState({ htmx: true }, "");
  history.pushState({ htmx: true }, "", screen?.headers.get("Address"));
  await swapQuietly(app, html, "innerHTML");
  refresh();
}

async function load() {
  const app = find("#app");
  const address = location.href;
  const installed = state.storesCopies && (await engine.isInstalled().catch(() => false));
  const expected = installed || (isSite && state.readiness === "loading");
  if (expected) showState("#shell", "loading");
  else showState("#shell", "away");
  const answer = (installed || !isSite) && (await askForFirstPage(address));
  if (!app || !find("#shell") || location.href !== address) return;
  if (answer) return swapQuietly(app, answer.text, "innerHTML");
  if (installed) showState("#shell", "away");
  setTimeout(load, isSite ? 100 : RETRY_MS);
}

if (find("meta[name=shell]")) {
  // On a static site these are relative, and the address is about to change.
  for (const link of document.head.querySelectorAll("link")) link.setAttribute("href", link.href);
  history.replaceState(history.state, "", location.href.replace(/index\.html$/, ""));
  // The server has just failed, so the engine does not wait for it to fail again.
  if (state.storesCopies)
    engine
      .isInstalled()
      .then((is) => is && engine.start())
      .catch(() => null);
  if (find("#shell")) {
    chooseLanguage();
    showLastCard().catch(() => null);
    void load();
  } else void reload(); // the last screen may be older than the last tap
}

// A new version is taken up between games, never in one.
events.addEventListener("outdated", () => (outdated = true));
onHtmx("after:swap", (ctx) => {
  if (outdated && !ctx.quiet && ctx.request?.method === "GET" && location.href === ROOT.href)
    location.reload();
});
