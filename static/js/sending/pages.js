// The pages Send and Receive, and a link that another phone has sent.
import htmx from "../../vendor/htmx.js";
import { find, on, onShown } from "../page/dom.js";
import { recall, remember } from "../page/memory.js";
import { assetUrl, ROOT } from "../requests/network.js";

/** @returns {Promise<typeof import("./codes.js")>} */
const codes = () => import(assetUrl("js/sending/codes.js").href);

/** @param {string} text */
function receive(text) {
  const form = /** @type {HTMLFormElement | null} */ (find("#receiving"));
  if (!form || !text) return;
  form.parcel.value = text;
  form.requestSubmit();
}

// On a first visit the engine has yet to come, and the page may be reloaded meanwhile.
let opened = recall("link") ?? "";

function takeLink() {
  if (!location.hash.startsWith("#receive=")) return;
  remember("link", (opened = location.hash));
  history.replaceState(history.state, "", location.pathname + location.search);
}

function followLink() {
  if (!opened || find("#shell")) return;
  if (!find("#receiving")) return void htmx.ajax("GET", new URL("receive", ROOT).href, "#app");
  receive(opened);
  remember("link", (opened = ""));
}

takeLink();
onShown(() => setTimeout(followLink));
addEventListener("hashchange", () => {
  takeLink();
  followLink();
});

onShown(async () => {
  const link = /** @type {HTMLInputElement | null} */ (find("#parcel-link"));
  if (!link) return;
  // The engine does not know the host that the app came from.
  const [root, fragment] = link.value.replace(/^https:\/\/engine\b/, location.origin).split("#");
  link.value = `${root}#${fragment}`;
  find("#share-link")?.toggleAttribute("hidden", !navigator.share);
  const [shown, old] = [find("#codes"), find("#codes canvas")];
  if (!shown || !old) return;
  const canvas = /** @type {HTMLCanvasElement} */ (old.cloneNode());
  old.replaceWith(canvas); // which ends the codes that were going round in it
  const texts = shown.dataset.codes?.split(" ").map((part) => root + part) ?? [];
  void (await codes()).show(canvas, texts);
});

on("click", "#share-link", () => {
  const url = /** @type {HTMLInputElement} */ (find("#parcel-link")).value;
  navigator.share({ url }).catch(() => null);
});

on("click", "#scan", async (button) => {
  const scanner = /** @type {HTMLElement} */ (find("#scanner"));
  const video = /** @type {HTMLVideoElement} */ (find("video", scanner));
  const progress = /** @type {HTMLProgressElement} */ (find("progress", scanner));
  [button.hidden, scanner.hidden] = [true, false];
  try {
    receive(await (await codes()).readCodes(video, progress));
  } catch {
    scanner.hidden = true;
    find("#no-camera")?.removeAttribute("hidden");
  }
});

on("change", "#parcel-file", ({ files: [file], validity }) => {
  const reader = new FileReader(); // which knows UTF-16 by its byte order mark
  reader.onload = () => receive(`${reader.result}`);
  if (file && validity.valid) reader.readAsText(file);
});
