// An export comes from the server, which has every game, and from this phone only when that is away.
import { askServer, pause, showingWait } from "../requests/connection.js";
import * as outbox from "../requests/outbox.js";
import { notify, on, cancel } from "../page/dom.js";
import { save } from "../page/saving.js";
import * as engine from "../offline/engine.js";
import { askEngine } from "../requests/route.js";
import { isSite, state } from "../page/state.js";
import * as storage from "../offline/storage.js";
import { flush, identify } from "../offline/sync.js";

const EXPORT_SILENCE_MS = 30_000;
const GAMES_A_STEP = 50;

/** @param {Response | null} response */
async function filesIn(response) {
  const name = /filename="(.+)"/.exec(response?.headers.get("Content-Disposition") ?? "")?.[1];
  if (!response?.ok || !name) return null;
  const blob = await response.blob();
  return [new File([blob], name, { type: blob.type })];
}

/** Null if the server is away, or does not have all that this phone has. @param {URL} url */
async function fromServer(url) {
  if (state.storesCopies) {
    await identify();
    await flush();
    if ((await storage.unsent()).length) return null;
  }
  return filesIn(await askServer(url, {}, EXPORT_SILENCE_MS));
}

/**
 * A few games at a time go into a Blob, which the browser keeps outside the page's memory.
 * @param {{name: string, opening: string, games: [string, string][], between: string, closing: string}} plan
 */
async function writeBackup({ name, opening, games, between, closing }) {
  /** @type {BlobPart[]} */
  const parts = [opening];
  for (let at = 0; at < games.length; at += GAMES_A_STEP) {
    const records = games.slice(at, at + GAMES_A_STEP).map(async ([id, start]) => {
      const copy = await storage.get(id);
      return storage.recordOf({ start, moves: copy?.moves ?? [] });
    });
    parts.push(new Blob([at ? between : "", (await Promise.all(records)).join(between)]));
  }
  return new File([...parts, closing], name, { type: "application/json" });
}

/** @param {URL} url @returns {Promise<File[] | null>} */
async function fromEngine(url) {
  if (!url.pathname.endsWith(".json")) return filesIn(await askEngine(url, {}));
  const plan = await askEngine(new URL(`export.plan${url.search}`, url), {});
  return plan?.ok ? Promise.all((await plan.json()).map(writeBackup)) : null;
}

/** @param {URL} url */
async function exported(url) {
  await outbox.tried();
  while (state.imported !== undefined) await pause(); // or the file would lack what is still to come
  const hasEngine = isSite || (state.storesCopies && (await engine.isInstalled()));
  const whole =
    !isSite && !(hasEngine && state.offline) && (await fromServer(url).catch(() => null));
  return whole || (hasEngine && (await fromEngine(url).catch(() => null)));
}

on("click", "a[download]:not([href^=blob])", async (link, event) => {
  cancel(event);
  if (link.matches("[aria-busy]")) return;
  link.setAttribute("aria-busy", "true");
  const files = await showingWait(exported(new URL(link.href))).finally(() =>
    link.removeAttribute("aria-busy"),
  );
  if (!files) return notify("not-answered");
  for (const file of files) await save(file, file.name);
  if (files[0].name.includes("-partial")) notify("partial-file");
});
