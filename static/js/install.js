// Registers the service worker once the page is usable. Plain HTTP has none.
import { find } from "./page.js";

addEventListener("load", () => {
  navigator.serviceWorker?.register(document.body.dataset.worker ?? "").catch(() => null);
});

addEventListener("online", () => find("#shell") && location.reload());
