// Keeps the screen on during a game. The browser lets go whenever the page is hidden.
import { find, onShown } from "./page.js";

/** @type {Promise<WakeLockSentinel | null>} */
let lock = Promise.resolve(null);

function update() {
  lock = lock
    .then(async (held) => {
      const wanted = !document.hidden && find("#game:not(.over), [data-awake]");
      if (!wanted) await held?.release();
      else return held && !held.released ? held : navigator.wakeLock.request("screen");
      return null;
    })
    .catch(() => null); // refused to save power, or missing on plain HTTP
}

document.addEventListener("visibilitychange", update);
onShown(update);
