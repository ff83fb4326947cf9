// A game as codes, a link or a file, and a link that another phone has sent.
import htmx from "../../vendor/htmx.js";
import { find, on, onShown } from "../page/dom.js";
import { recall, remember } from "../page/memory.js";
import { ROOT } from "../requests/network.js";
import { codes, receive } from "./scanner.js";

// On a first visit the engine has yet to come, and the page may be reloaded meanwhile.
let opened = recall("link") ?? "";

function takeLink() {
  if (!location.hash.startsWith("#receive")) return;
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

/** The engine does not know the host that the app came from. @param {string} link */
const withHost = (link) => link.replace(/^https:\/\/engine\b/, location.origin);

onShown(async () => {
  const link = /** @type {HTMLInputElement | null} */ (find("#parcel-link"));
  if (link) link.value = withHost(link.value);
  find("#share-link")?.toggleAttribute("hidden", !navigator.share);
  const [shown, old] = [find("#codes"), find("#codes canvas")];
  if (!shown || !old) return;
  const canvas = /** @type {HTMLCanvasElement} */ (old.cloneNode());
  old.replaceWith(canvas); // which ends the codes that were going round in it
  void (await codes()).show(canvas, shown.dataset.codes?.split(" ").map(withHost) ?? []);
});

on("click", "#share-link", () => {
  const url = /** @type {HTMLInputElement} */ (find("#parcel-link")).value;
  navigator.share({ url }).catch(() => null);
});

on("change", "#parcel-file", ({ files: [file], validity }) => {
  const reader = new FileReader(); // which knows UTF-16 by its byte order mark
  reader.onload = () => receive(`${reader.result}`);
  if (file && validity.valid) reader.readAsText(file);
});
