// The camera of the pages "Join a game" and "Collect the cards".
import { find, on, onShown } from "../page/dom.js";
import { recall, remember } from "../page/memory.js";
import { assetUrl } from "../requests/network.js";

const SAME_CODE_MS = 8000; // for which a code that has been read is ignored

/** @returns {Promise<typeof import("./codes.js")>} */
export const codes = () => import(assetUrl("js/sending/codes.js").href);

/** @param {string} text */
export function receive(text) {
  const form = /** @type {HTMLFormElement | null} */ (find("#scanned"));
  if (!form || !text) return;
  form.parcel.value = text;
  form.requestSubmit();
}

/** @param {Record<string, boolean>} shown by selector */
function show(shown) {
  for (const [selector, isShown] of Object.entries(shown))
    find(selector)?.toggleAttribute("hidden", !isShown);
}

const cameras = async () =>
  (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");

/** @type {MediaStream | undefined} */
let camera;

/** @param {MediaStream} [stream] */
const stop = (stream) => stream?.getTracks().forEach((track) => track.stop());

async function scan() {
  const video = /** @type {HTMLVideoElement} */ (find("#scanner video"));
  const progress = /** @type {HTMLProgressElement} */ (find("#scanner progress"));
  show({ "#scanner": true, "#scan": false, "#no-camera": false });
  stop(camera); // a phone opens one camera at a time
  const deviceId = recall("camera");
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "environment" };
  let stream;
  try {
    const wanted = { video: { ...which, width: { ideal: 1280 } } };
    camera = stream = await navigator.mediaDevices.getUserMedia(wanted);
    show({ "#other-camera": (await cameras()).length > 1 });
    /** @type {Map<string, number>} */
    const read = new Map();
    for await (const { link, text } of (await codes()).readCodes(video, progress, stream)) {
      // Sending another would abort the request that is under way.
      if (find("html.busy, dialog[open]") || Date.now() < (read.get(link) ?? 0)) continue;
      read.set(link, Date.now() + SAME_CODE_MS);
      receive(text);
    }
  } catch {
    remember("camera", "");
    if (video.isConnected) show({ "#scanner": false, "#scan": true, "#no-camera": true });
  } finally {
    stop(stream);
  }
}

on("click", "#scan", scan);
onShown(() => find("#scanner[data-stays-open][hidden] + #no-camera[hidden]") && scan());

// The first camera at the back may be a wide lens, which does not focus close.
on("click", "#other-camera", async () => {
  const ids = (await cameras()).map(({ deviceId }) => deviceId);
  const current = ids.indexOf(camera?.getVideoTracks()[0].getSettings().deviceId ?? "");
  remember("camera", ids[(current + 1) % ids.length]);
  void scan();
});
