// The taps that must not count: the second of a double tap, and one on a card that is moving on.
// The styles make their targets ignore them. A notice says so, except after a double tap.
import { all, notify, on, root, cancel } from "./dom.js";

const SETTLING_MS = 320;
const DOUBLE_TAP_MS = 500;
const FINGER_PX = 40;
const CONTROLS = "a, button, label";

let timer = 0;
/** What a second press of Enter would reach. @type {Element | null} */
let underKey = null;
/** @type {MouseEvent | undefined} */
let lastTap;

/** The screen has just changed under the player's finger. */
export function settle() {
  underKey = document.activeElement;
  root.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => root.classList.remove("settling"), SETTLING_MS);
}

export const isSettling = () => root.classList.contains("settling");

/** @param {Element} element */
const isDeaf = (element) => getComputedStyle(element).pointerEvents === "none";

/** iOS does not count clicks, so time and place decide. @param {MouseEvent} tap */
const repeats = (tap) =>
  lastTap &&
  tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < FINGER_PX;

/** @param {MouseEvent} tap whether it fell through a control */
const fellThrough = ({ clientX: x, clientY: y, target }) =>
  target instanceof Element &&
  all(CONTROLS, target).some((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return (
      left <= x &&
      x <= right &&
      top <= y &&
      y <= bottom &&
      isDeaf(control) &&
      !control.matches(":disabled")
    );
  });

/** @param {MouseEvent} event */
function guard(event) {
  const isWriting = root.classList.contains("writing");
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (
    control &&
    isWriting &&
    isDeaf(control) &&
    (!isSettling() || control.closest("#card, .tray"))
  ) {
    cancel(event); // from the keyboard, which reaches what a finger cannot
    if (!control.matches(".pending")) notify("still-waiting");
  } else if (!control && !repeats(event) && fellThrough(event)) {
    notify(isWriting ? "still-waiting" : "too-soon");
  }
  if (event.clientX || event.clientY) lastTap = event;
}

addEventListener("click", guard, true);

on("keydown", "body", (_, { key }) => {
  if (key !== "Enter" && key !== " ") underKey = null;
});

on("click", "[data-quick], .offer, #roll, #undo", (button, event) => {
  if (isSettling() && button === underKey) cancel(event);
});

// A double tap on one die would let it go again. A class on the die would not outlast a live update.
let tappedDie = { position: "", time: 0 };

on("change", "[data-die]", (die, { isTrusted }) => {
  if (isTrusted) tappedDie = { position: die.dataset.die, time: performance.now() };
});

on("click", "[data-die]", (die, event) => {
  const isSoon = performance.now() - tappedDie.time < SETTLING_MS;
  if (event.detail && isSoon && die.dataset.die === tappedDie.position) cancel(event);
});
