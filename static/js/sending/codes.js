// Drawing QR codes, and reading them with the camera. A bundle of its own, which few pages need.
import decodeQR from "../../vendor/qr/decode.js";
import encodeQR from "../../vendor/qr/index.js";

const CODE_SHOWN_MS = 400;
const BETWEEN_LOOKS_MS = 60;
const PIXELS_A_MODULE = 6;
// Its number, how many there are, and what all the parts of one link share. See links.py.
const PART = /receive=(\d+)\.(\d+)\.[\w-]+\.(\w+)/;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {HTMLCanvasElement} canvas @param {boolean[][]} modules */
function draw(canvas, modules) {
  canvas.width = canvas.height = modules.length * PIXELS_A_MODULE;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(PIXELS_A_MODULE, PIXELS_A_MODULE);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, modules.length, modules.length);
  pen.fillStyle = "#000";
  modules.forEach((row, y) => row.forEach((isDark, x) => isDark && pen.fillRect(x, y, 1, 1)));
}

/** One after the other, for as long as the canvas is on the page. @param {HTMLCanvasElement} canvas @param {string[]} texts */
export async function show(canvas, texts) {
  const codes = texts.map((text) => encodeQR(text, "raw", { ecc: "low", border: 4 }));
  for (let at = 0; canvas.isConnected; at++) {
    draw(canvas, codes[at % codes.length]);
    if (codes.length === 1) return;
    await sleep(CODE_SHOWN_MS);
  }
}

/** @param {HTMLVideoElement} video @param {HTMLCanvasElement} canvas */
function codeInView(video, canvas) {
  const [width, height] = [video.videoWidth, video.videoHeight];
  Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  try {
    pen?.drawImage(video, 0, 0);
    return pen ? decodeQR(pen.getImageData(0, 0, width, height)) : "";
  } catch {
    return ""; // the library throws when it finds no code
  }
}

/**
 * What the camera sees, for as long as it is on the page: all parts of a link, or any other code.
 * @param {HTMLVideoElement} video @param {HTMLProgressElement} progress @param {MediaStream} camera
 */
export async function* readCodes(video, progress, camera) {
  const canvas = document.createElement("canvas");
  /** @type {Map<string, Map<string, string>>} */
  const links = new Map();
  video.srcObject = camera;
  await video.play();
  for (; video.isConnected && video.srcObject === camera; await sleep(BETWEEN_LOOKS_MS)) {
    const text = codeInView(video, canvas);
    if (!text) continue;
    const [, number = "1", count = "1", link = text] = PART.exec(text) ?? [];
    const parts = (links.get(link) ?? new Map()).set(number, text);
    links.set(link, parts);
    progress.value = (parts.size / Number(count)) % 1;
    if (parts.size < Number(count)) continue;
    links.delete(link);
    yield { link, text: [...parts.values()].join(" ") };
  }
}
