// The coach's tables, each fetched only when it is wanted and then kept.
import { assetUrl, attempt, ROOT } from "../requests/network.js";
import { find, onShown } from "../page/dom.js";
import { events, state, version } from "../page/state.js";

/** @param {string} name */
const addressOf = (name) => assetUrl(`tables/${name}`);

/** @param {string} name */
export const keptTable = (name) => caches.match(addressOf(name), { ignoreVary: true });

/** @type {Map<string, Promise<void>>} */
const fetching = new Map();

/** @param {string} name */
async function keep(name) {
  if (await keptTable(name)) return;
  const response = await attempt(addressOf(name), {});
  if (!response?.ok || response.headers.get("Content-Type")?.includes("html")) return;
  await (await caches.open(`yahtzee ${ROOT} app ${version}`)).put(addressOf(name), response);
}

/** @param {string} name */
export function fetchTable(name) {
  const done =
    fetching.get(name) ??
    keep(name)
      .catch(() => {})
      .finally(() => fetching.delete(name));
  fetching.set(name, done);
  return done;
}

/** A game that uses the coach must go on using it if the network drops. */
function keepGamesTable() {
  const name = find("[data-table]")?.dataset.table;
  if (name && state.keeping && state.readiness !== "saving") void fetchTable(name);
}

onShown(keepGamesTable);
events.addEventListener("synced", keepGamesTable); // for a server that is back, and a page that was loaded whole
