// Keeps the screen on during a game. The browser lets go whenever the page is hidden.
import { find, onShown } from "./page.js";

/** @type {Promise<{released: boolean, release(): Promise<void>} | null>} */
let lock = Promise.resolve(null);

/** Plain HTTP has no wake lock, but browsers also keep the screen on for a live video, however small. */
async function playVideo() {
  const video = /** @type {HTMLVideoElement} */ (find("#awake"));
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  Object.assign(video, { srcObject: canvas.captureStream(), hidden: false });
  pen?.fillRect(0, 0, 2, 2);
  await video.play();
  return {
    get released() {
      return video.paused;
    },
    release: async () => void Object.assign(video, { srcObject: null, hidden: true }),
  };
}

function update() {
  lock = lock
    .then(async (held) => {
      const wanted = !document.hidden && find("#game:not(.over), [data-awake]");
      if (!wanted) await held?.release();
      else return held && !held.released ? held : (navigator.wakeLock?.request("screen") ?? playVideo());
      return null;
    })
    .catch(() => null); // refused to save power
}

document.addEventListener("visibilitychange", update);
onShown(update);
