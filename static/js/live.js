// Keeps the screen up with other phones. An event names a version, and the card follows it.
// Where that card does not suit, such as in mid-entry on another one, the page asks for its own.
import { watchServer } from "./connection.js";
import { news, state, stopKeeping } from "./offline/state.js";
import { changes } from "./offline/storage.js";
import { follow, sync } from "./offline/sync.js";
import { find, onHtmx, onShown, swapQuietly } from "./page.js";
import { settle } from "./settle.js";
import { sendQuietly } from "./transport.js";

const RETRY_MS = 2000;
// A connection can die without a word. The server sends a heartbeat every five seconds.
const SILENCE_MS = 9000;

const live = () => find("[data-live]");

/** @type {EventSource | undefined} */
let stream;
let timer = 0;
let announced = 0; // the newest version that the server has named
let due = false; // a refresh is wanted whatever the version
let fetching = false;
let pinned = false;
let cardIsComing = false;

/** The id of the shown seat's previous move, which its next one must name. */
const previousMove = () => /** @type {HTMLInputElement | null} */ (find("#score [name=after]"));
const standing = () => `${live()?.dataset.seat} ${previousMove()?.value}`;
let touched = ""; // how the card stood when someone last did anything here

// Held dice and the focus mean nothing on a card that another phone has played on since.
const inMidEntry = () =>
  Boolean(find("dialog[open]")) ||
  (touched === standing() && Boolean(find("[data-die] :checked, #game :is([data-box], [data-die] *):focus-visible")));

for (const type of ["keydown", "focusin", "change"]) document.addEventListener(type, () => (touched = standing()), true);

export function refresh() {
  due = true;
  void catchUp();
}

async function catchUp() {
  const shown = live();
  if (!shown || fetching || find(".busy")) return;
  const { version, seat } = shown.dataset;
  if (!due && (cardIsComing || announced <= Number(version))) return;
  const [address, url] = [location.href, new URL(location.href)];
  url.searchParams.set("live", "");
  // The turn may have moved on, but not the card under someone's finger.
  pinned = Boolean(seat) && inMidEntry() && !shown.matches(".over");
  if (pinned) url.searchParams.set("seat", seat ?? "");
  [fetching, due, announced] = [true, false, 0];
  const answer = await sendQuietly(url.href, `#${shown.id}`);
  fetching = false;
  if (location.href !== address) return refresh();
  if (!answer || ![200, 410].includes(answer.status)) {
    setTimeout(refresh, RETRY_MS);
    return;
  }
  const overtaken = find(".busy") || shown.dataset.version !== version;
  if (overtaken || !shown.isConnected || (!pinned && inMidEntry() && seat && !shown.matches(".over"))) due = true;
  else if (answer.status === 410) await swapQuietly(find("#app") ?? shown, answer.text, "innerHTML");
  else await show(shown, answer.text);
  due ||= pinned && !inMidEntry();
  void catchUp();
}

/** @param {HTMLElement} shown @param {string} html */
async function show(shown, html) {
  const { seat } = shown.dataset;
  const entered = find("#clear") && previousMove()?.value;
  await swapQuietly(shown, html, "outerMorph");
  if (shown.dataset.seat !== seat) settle();
  // Dice that were entered belong to the turn that they were entered for.
  else if (typeof entered === "string") previousMove()?.setAttribute("value", entered);
}

/** @param {{mark?: {id: string, version: number}, seat?: number, html?: string}} card */
async function showSent({ mark, seat, html }) {
  const shown = live();
  if (!shown || !mark || !html || fetching) return;
  const suits = () =>
    shown === live() &&
    shown.dataset.game === mark.id &&
    mark.version > Number(shown.dataset.version) &&
    !(due || location.search || find(".busy")) &&
    (`${seat}` === shown.dataset.seat || !inMidEntry());
  if (!suits()) return;
  fetching = true;
  try {
    const packed = new Blob([Uint8Array.from(atob(html), (letter) => letter.charCodeAt(0))]);
    const text = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).text();
    // The phone's own copy comes first, as with any answer.
    const kept = !state.keeping || (await follow(mark).catch(stopKeeping));
    if (kept && suits()) await show(shown, text);
  } finally {
    fetching = false;
  }
}

function listen() {
  stream?.close();
  [stream, cardIsComing] = [undefined, false];
  clearTimeout(timer);
  // A browser has only six connections to a host, so a hidden tab gives its own up.
  const address = !document.hidden && live()?.dataset.events;
  if (!address) return;
  /** @param {number} delay */
  const listenAgain = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      void watchServer();
      listen();
    }, delay);
  };
  let first = true;
  const cards = Boolean(live()?.dataset.game && self.DecompressionStream);
  stream = new EventSource(`${address}?heartbeats${cards ? "&cards" : ""}`);
  stream.addEventListener("heartbeat", () => listenAgain(SILENCE_MS));
  stream.addEventListener("card", async ({ data }) => {
    cardIsComing = false;
    await showSent(JSON.parse(data));
    void catchUp();
  });
  stream.onmessage = ({ data }) => {
    const { version } = JSON.parse(data);
    // On connecting, any difference counts: the server may have gone back to a backup.
    due ||= version === undefined || (first && version !== Number(live()?.dataset.version));
    [cardIsComing, first, announced] = [cards && !first, false, version ?? 0];
    listenAgain(SILENCE_MS);
    void catchUp();
  };
  stream.onerror = () => {
    // Refused, and not just cut off: the server may have lost a game that this phone has.
    if (stream?.readyState === EventSource.CLOSED) void sync();
    stream?.close();
    void watchServer();
    listenAgain(RETRY_MS * (0.5 + Math.random()));
  };
  listenAgain(SILENCE_MS);
}

/** @type {string | undefined} */
let following;

onShown((ctx) => {
  if (ctx && !ctx.quiet) touched = standing();
  const events = live()?.dataset.events;
  if (events !== following) {
    [following, announced, due] = [events, 0, false];
    listen();
  }
  if (find("[data-incomplete]")) refresh();
});

onHtmx("finally:request", () => setTimeout(catchUp));
find("#sheet")?.addEventListener("close", () => pinned && setTimeout(refresh));
document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);

// A stream that was opened into a hanging network may never fail.
news.addEventListener("server back", () => stream?.readyState === EventSource.OPEN || listen());

// With no stream, the news comes from a sync or from another tab.
news.addEventListener("merged", (event) => {
  if (/** @type {CustomEvent} */ (event).detail !== live()?.dataset.game) return;
  find("#side")?.removeAttribute("data-version"); // other moves may come to the same number
  refresh();
});
changes.addEventListener("message", ({ data }) => {
  if (data.includes(live()?.dataset.game) && stream?.readyState !== EventSource.OPEN) refresh();
});
