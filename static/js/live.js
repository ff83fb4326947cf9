// Keeps the screen up with other phones. An event only names a version; the page then asks.
import { news } from "./offline/state.js";
import { changes } from "./offline/storage.js";
import { find, onHtmx, onShown, swapQuietly } from "./page.js";
import { settle } from "./settle.js";
import { sendQuietly } from "./transport.js";

const RETRY_MS = 2000;
// A connection can die without a word, and a page cannot see the server's heartbeats.
const SILENCE_MS = 60_000;

const live = () => find("[data-live]");

/** @type {EventSource | undefined} */
let stream;
let timer = 0;
let announced = 0; // the newest version that the server has named
let due = false; // a refresh is wanted whatever the version
let fetching = false;
let pinned = false;

const inMidEntry = () =>
  Boolean(find("dialog[open], [data-die] :checked, #game :is([data-box], [data-die] *):focus-visible"));

export function refresh() {
  due = true;
  void catchUp();
}

async function catchUp() {
  const shown = live();
  if (!shown || fetching || find(".busy")) return;
  const { version, seat } = shown.dataset;
  if (!due && announced <= Number(version)) return;
  const [address, url] = [location.href, new URL(location.href)];
  url.searchParams.set("live", "");
  // The turn may have moved on, but not the card under someone's finger.
  pinned = Boolean(seat) && inMidEntry() && !shown.matches(".over");
  if (pinned) url.searchParams.set("seat", seat ?? "");
  [fetching, due, announced] = [true, false, 0];
  const answer = await sendQuietly(url.href, `#${shown.id}`);
  fetching = false;
  if (!answer || ![200, 410].includes(answer.status)) {
    setTimeout(refresh, RETRY_MS);
    return;
  }
  const overtaken = find(".busy") || shown.dataset.version !== version || location.href !== address;
  if (overtaken || !shown.isConnected || (!pinned && inMidEntry() && seat && !shown.matches(".over"))) due = true;
  else if (answer.status === 410) await swapQuietly(find("#app") ?? shown, answer.text, "innerHTML");
  else {
    await swapQuietly(shown, answer.text, "outerMorph");
    if (shown.dataset.seat !== seat) settle();
  }
  void catchUp();
}

function listen() {
  stream?.close();
  stream = undefined;
  clearTimeout(timer);
  // A browser has only six connections to a host, so a hidden tab gives its own up.
  const address = !document.hidden && live()?.dataset.events;
  if (!address) return;
  /** @param {number} delay */
  const listenAgain = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(listen, delay);
  };
  let first = true;
  stream = new EventSource(address);
  stream.onmessage = ({ data }) => {
    const { version } = JSON.parse(data);
    // On connecting, any difference counts: the server may have gone back to a backup.
    due ||= version === undefined || (first && version !== Number(live()?.dataset.version));
    [first, announced] = [false, version ?? 0];
    listenAgain(SILENCE_MS);
    void catchUp();
  };
  stream.onerror = () => {
    stream?.close();
    listenAgain(RETRY_MS * (0.5 + Math.random()));
  };
  listenAgain(SILENCE_MS);
}

/** @type {string | undefined} */
let following;

onShown(() => {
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

// With no stream, the news comes from a sync or from another tab.
news.addEventListener("merged", (event) => {
  if (/** @type {CustomEvent} */ (event).detail !== live()?.dataset.game) return;
  find("#side")?.removeAttribute("data-version"); // other moves may come to the same number
  refresh();
});
changes.addEventListener("message", ({ data }) => {
  if (data.includes(live()?.dataset.game) && stream?.readyState !== EventSource.OPEN) refresh();
});
