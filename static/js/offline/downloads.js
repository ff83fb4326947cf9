// Files that are fetched only when they are wanted, and then kept: the coach's tables, the reader
// of workbooks, and a language.
import { assetUrl, attempt, ROOT } from "../requests/network.js";
import { all, find, onShown } from "../page/dom.js";
import { events, state, version } from "../page/state.js";

/** @param {string} name */
const addressOf = (name) => assetUrl(`tables/${name}`);

/** @param {string} name */
export const cachedDownload = (name) => caches.match(addressOf(name), { ignoreVary: true });

/** @param {string} name */
export const isLanguage = (name) => name.startsWith("language-");

/** The name of the file with the page's language. Empty for English, which the engine has. */
export function pagesLanguage() {
  const code = find("#chrome")?.lang.replaceAll("-", "_") ?? "en";
  return code === "en" ? "" : `language-${code}.bin`;
}

/** @type {Map<string, Promise<void>>} */
const fetching = new Map();

/** @param {string} name */
async function keep(name) {
  if (await cachedDownload(name)) return;
  const response = await attempt(addressOf(name), {});
  if (!response?.ok || response.headers.get("Content-Type")?.includes("html")) return;
  await (await caches.open(`yahtzee ${ROOT} app ${version}`)).put(addressOf(name), response);
}

/** @param {string} name */
export function fetchDownload(name) {
  const done =
    fetching.get(name) ??
    keep(name)
      .catch(() => {})
      .finally(() => fetching.delete(name));
  fetching.set(name, done);
  return done;
}

/** The page's language, and the coach for each card that it names. */
export function pagesFiles() {
  const tables = all("[data-table]").map(({ dataset }) => dataset.table ?? "");
  return [pagesLanguage(), ...tables].filter(Boolean);
}

/** They must go on working if the network drops. */
export async function keepPagesFiles() {
  if (!state.storesCopies || state.readiness === "saving") return;
  await Promise.all(pagesFiles().map(fetchDownload));
  events.dispatchEvent(new Event("downloaded"));
}

onShown(keepPagesFiles);
events.addEventListener("synced", keepPagesFiles); // for a server that is back, and a page that was loaded whole
