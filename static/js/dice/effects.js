// Dice that buzz, and roll when the phone is shaken.
import { find, on, onShown, isSwitchedOn, root } from "../page/dom.js";

const SHAKE_FORCE = 18; // m/s², well above a phone being passed round
const SHAKE_JOLTS = 3;
const SHAKE_WINDOW_MS = 700;
const SHAKE_REST_MS = 1500;

root.classList.toggle("can-vibrate", "vibrate" in navigator);
root.classList.toggle("feels-motion", "DeviceMotionEvent" in window && isSecureContext);

on("submit", "#rolling[method=post]", () => {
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
  if (force < SHAKE_FORCE || !isSwitchedOn("shake") || find("dialog[open], .throw")) return;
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
