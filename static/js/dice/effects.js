// Dice that rattle, buzz, and roll when the phone is shaken.
import { find, on, onShown, isSwitchedOn } from "../page/dom.js";

const SHAKE_FORCE = 18; // m/s², well above a phone being passed round
const SHAKE_JOLTS = 3;
const SHAKE_WINDOW_MS = 700;
const SHAKE_REST_MS = 1500;

/** @type {AudioContext | undefined} */
let audio;

/** A few clicks of noise that fade, as dice make on a table. */
function rattle() {
  audio ??= new AudioContext();
  void audio.resume();
  const rate = audio.sampleRate;
  const buffer = audio.createBuffer(1, rate / 2, rate);
  const samples = buffer.getChannelData(0);
  for (let click = 0; click < 9; click++) {
    const start = Math.floor((click * 0.04 + Math.random() * 0.03) * rate);
    for (let at = 0; at < rate / 50; at++) {
      samples[start + at] += (Math.random() - 0.5) * Math.exp((-250 * at) / rate - click / 6);
    }
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

on("submit", "#rolling[method=post]", () => {
  if (isSwitchedOn("sound")) rattle();
  if (isSwitchedOn("vibration")) navigator.vibrate?.([25, 40, 15]);
});

let ownTurn = true;

onShown((ctx) => {
  const now = Boolean(find(".own-turn"));
  if (ctx?.quiet && now && !ownTurn && isSwitchedOn("vibration")) navigator.vibrate?.(150);
  ownTurn = now;
});

// iOS gives motion only to a page that asks during a tap.
on("click", "#shake, #roll", (element) => {
  const motion = /** @type {any} */ (window.DeviceMotionEvent);
  if (element.checked || isSwitchedOn("shake")) motion?.requestPermission?.().catch(() => null);
});

/** @type {number[]} */
let jolts = [];
let restsUntil = 0;

/** @param {DeviceMotionEvent} event */
function feel({ acceleration, timeStamp }) {
  const force = Math.hypot(acceleration?.x ?? 0, acceleration?.y ?? 0, acceleration?.z ?? 0);
  if (force < SHAKE_FORCE || !isSwitchedOn("shake") || find("dialog[open]")) return;
  jolts = [...jolts.filter((time) => timeStamp - time < SHAKE_WINDOW_MS), timeStamp];
  if (jolts.length < SHAKE_JOLTS) return;
  // One long shake is one roll.
  if (timeStamp > restsUntil) find("#roll")?.click();
  restsUntil = timeStamp + SHAKE_REST_MS;
}

onShown(() => {
  if (isSwitchedOn("shake")) addEventListener("devicemotion", feel);
  else removeEventListener("devicemotion", feel);
});
