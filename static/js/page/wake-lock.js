// Keeps the screen on during a game. The browser lets go whenever the page is hidden.
import { find, onShown } from "./dom.js";
import { isAppleHomeScreenApp } from "./saving.js";

/** @type {Promise<{released: boolean, release(): Promise<void>} | null>} */
let lock = Promise.resolve(null);

/** In a home-screen app, a wake lock does nothing before iOS 18.4, the version that brought `cookieStore`. */
const wakeLockWorks = () =>
  "wakeLock" in navigator && (!isAppleHomeScreenApp() || "cookieStore" in window);

/** @type {{audio: AudioContext, track: MediaStreamTrack} | undefined} */
let silence;

function makeSilence() {
  const { audioSession } = /** @type {any} */ (navigator);
  if (audioSession) audioSession.type = "ambient"; // which leaves other apps' music playing
  const audio = new AudioContext();
  const source = audio.createConstantSource();
  const output = audio.createMediaStreamDestination();
  source.offset.value = 0;
  source.connect(output);
  source.start();
  return { audio, track: output.stream.getAudioTracks()[0] };
}

/** Safari keeps the screen on only for a video that has sound. @param {MediaStream} stream */
function addSilentSound(stream) {
  silence ??= makeSilence();
  void silence.audio.resume();
  stream.addTrack(silence.track);
}

/** Without a wake lock, as on plain HTTP, browsers also keep the screen on for a live video, however small. */
function playVideo() {
  const video = /** @type {HTMLVideoElement} */ (find("#awake"));
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const isSafari = "standalone" in navigator;
  if (isSafari) addSilentSound(stream);
  Object.assign(video, { srcObject: stream, muted: !isSafari, hidden: false });
  pen?.fillRect(0, 0, 2, 2);
  video.play().catch(() => null); // with sound it starts only during a tap, so the next one tries again
  return {
    get released() {
      return video.paused;
    },
    async release() {
      Object.assign(video, { srcObject: null, hidden: true });
      void silence?.audio.suspend();
    },
  };
}

function update() {
  lock = lock
    .then(async (held) => {
      const wanted = !document.hidden && find("#game:not(.over), [data-awake]");
      if (!wanted) {
        await held?.release();
        return null;
      }
      if (held && !held.released) return held;
      return wakeLockWorks() ? navigator.wakeLock.request("screen") : playVideo();
    })
    .catch(() => null); // refused to save power
}

document.addEventListener("visibilitychange", update);
document.addEventListener("click", update, true);
onShown(update);
