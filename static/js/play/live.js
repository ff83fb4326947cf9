// Keeps the screen up with other phones. An event names a version, and the page asks for its card.
import { watchServer } from "../requests/connection.js";
import { events } from "../page/state.js";
import { changes } from "../offline/storage.js";
import { sync } from "../offline/sync.js";
import { find, onHtmx, onShown, swapQuietly } from "../page/dom.js";
import { layout, onLayout } from "../page/layout.js";
import { settle } from "../page/tap-guard.js";
import { sendQuietly } from "../requests/transport.js";

const RETRY_MS = 2000;
// A connection can die without a word. The server sends a heartbeat every five seconds.
const SILENCE_MS = 9000;

const live = () => find("[data-live]");
const hasWrongLayout = () => Boolean(find(`#game:not([data-layout=${layout()}])`));

let announcedVersion = 0;
let isRefreshDue = false; // whatever the version
let isFetching = false;
let isSeatPinned = false; // the turn may have moved on, but not the card under someone's finger

/** The id of the shown seat's previous move, which its next one must name. */
const previousMove = () => /** @type {HTMLInputElement | null} */ (find("#score [name=after]"));
const cardState = () => `${live()?.dataset.seat} ${previousMove()?.value}`;
let stateWhenTouched = "";

for (const type of ["keydown", "focusin", "change"]) {
  document.addEventListener(type, () => (stateWhenTouched = cardState()), true);
}

/** Whether someone is in the middle of an entry on this card. @param {HTMLElement} shown */
function isInUse(shown) {
  if (!shown.dataset.seat || shown.matches(".over")) return false;
  // Held dice and the focus mean nothing on a card that another phone has played on since.
  const touched = find("[data-die] :checked, #game :is([data-box], [data-die] *):focus-visible");
  return Boolean(find("dialog[open]") || (touched && stateWhenTouched === cardState()));
}

export function refresh() {
  isRefreshDue = true;
  void catchUp();
}

async function catchUp() {
  const shown = live();
  if (!shown || isFetching || find(".busy")) return;
  const { version, seat, turn = "" } = shown.dataset;
  if (!isRefreshDue && announcedVersion <= Number(version)) return;
  isRefreshDue = false;
  announcedVersion = 0;

  const address = location.href;
  const url = new URL(address);
  url.searchParams.set("live", turn);
  if (hasWrongLayout()) url.searchParams.set("redraw", "");
  isSeatPinned = isInUse(shown);
  if (isSeatPinned) url.searchParams.set("seat", seat ?? "");
  isFetching = true;
  const answer = await sendQuietly(url.href, `#${shown.id}`);
  isFetching = false;

  const isOvertaken =
    location.href !== address || !shown.isConnected || shown.dataset.version !== version;
  if (isOvertaken || find(".busy") || (!isSeatPinned && isInUse(shown))) return refresh();
  if (answer?.status === 200) await show(shown, answer.text);
  else if (answer?.status === 410)
    await swapQuietly(find("#app") ?? shown, answer.text, "innerHTML");
  else return void setTimeout(refresh, RETRY_MS);
  isRefreshDue ||= isSeatPinned && !isInUse(shown);
  void catchUp();
}

/** @param {HTMLElement} shown @param {string} html */
async function show(shown, html) {
  const { seat } = shown.dataset;
  await swapQuietly(shown, html, "outerMorph");
  const isOtherCard = shown.dataset.seat !== seat;
  if (isOtherCard) settle();
  // The move may have ended a visit. A card that was only pinned is none.
  const { address } = shown.dataset;
  if (address && (isOtherCard || !isSeatPinned)) history.replaceState(history.state, "", address);
}

/** @type {EventSource | undefined} */
let stream;
let timer = 0;
let hasConnected = false; // to this game's stream

/** Unless the stream is heard from first. @param {number} delay */
function reconnectIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    void watchServer();
    listen();
  }, delay);
}

function listen() {
  stream?.close();
  stream = undefined;
  clearTimeout(timer);
  // A browser has only six connections to a host, so a hidden tab gives its own up.
  const address = !document.hidden && live()?.dataset.events;
  if (!address) return;
  let isFirstEvent = true;
  stream = new EventSource(`${address}?heartbeats`);
  stream.addEventListener("heartbeat", () => reconnectIn(SILENCE_MS));
  stream.addEventListener("news", refresh);
  stream.onmessage = ({ data }) => {
    const { version = 0, deleted } = JSON.parse(data);
    // On connecting, any difference counts: the server may have gone back to a backup.
    isRefreshDue ||= deleted || (isFirstEvent && version !== Number(live()?.dataset.version));
    // News that came while the stream was down leaves the version as it was.
    isRefreshDue ||= isFirstEvent && hasConnected;
    isFirstEvent = false;
    hasConnected = true;
    announcedVersion = version;
    reconnectIn(SILENCE_MS);
    void catchUp();
  };
  stream.onerror = () => {
    // Refused, and not just cut off: the server may have lost a game that this phone has.
    if (stream?.readyState === EventSource.CLOSED) void sync();
    stream?.close();
    void watchServer();
    reconnectIn(RETRY_MS * (0.5 + Math.random()));
  };
  reconnectIn(SILENCE_MS);
}

/** @type {string | undefined} */
let streamAddress;

onShown((ctx) => {
  if (ctx && !ctx.quiet) stateWhenTouched = cardState();
  if (live()?.dataset.events !== streamAddress) {
    streamAddress = live()?.dataset.events;
    announcedVersion = 0;
    isRefreshDue = false;
    hasConnected = false;
    listen();
  }
  if (find("[data-incomplete]") || hasWrongLayout()) refresh();
});

onLayout(refresh);
onHtmx("finally:request", () => setTimeout(catchUp));
find("#sheet")?.addEventListener("close", () => isSeatPinned && setTimeout(refresh));
document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
// A stream that was opened into a hanging network may never fail.
events.addEventListener("server back", () => stream?.readyState === EventSource.OPEN || listen());

// With no stream, changes come from a sync or from another tab.
events.addEventListener("merged", (event) => {
  if (/** @type {CustomEvent} */ (event).detail === live()?.dataset.game) refresh();
});
changes.addEventListener("message", ({ data }) => {
  if (data.includes(live()?.dataset.game) && stream?.readyState !== EventSource.OPEN) refresh();
});
