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

/** @param {Response | null} response */
async function fileIn(response) {
  const name = /filename="(.+)"/.exec(response?.headers.get("Content-Disposition") ?? "")?.[1];
  if (!response?.ok || !name) return null;
  const blob = await response.blob();
  return new File([blob], name, { type: blob.type });
}

/** Null if the server is away, or does not have all that this phone has. @param {URL} url */
async function fromServer(url) {
  if (state.storesCopies) {
    await identify();
    await flush();
    if ((await storage.unsent()).length) return null;
  }
  return fileIn(await askServer(url, {}, EXPORT_SILENCE_MS));
}

/** @param {URL} url */
async function exported(url) {
  await outbox.tried();
  while (state.imported !== undefined) await pause(); // or the file would lack what is still to come
  const hasEngine = isSite || (state.storesCopies && (await engine.isInstalled()));
  const whole =
    !isSite && !(hasEngine && state.offline) && (await fromServer(url).catch(() => null));
  return whole || (hasEngine && (await askEngine(url, {}).then(fileIn)));
}

on("click", "a[download]:not([href^=blob])", async (link, event) => {
  cancel(event);
  if (link.matches("[aria-busy]")) return;
  link.setAttribute("aria-busy", "true");
  const file = await showingWait(exported(new URL(link.href))).finally(() =>
    link.removeAttribute("aria-busy"),
  );
  if (!file) return notify("not-answered");
  await save(file, file.name);
  if (file.name.includes("-partial")) notify("partial-file");
});
