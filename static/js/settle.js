// The second tap of a double tap must not land on what the first one brought.
import { on, root, swallow } from "./page.js";

const DOUBLE_TAP_MS = 320;
let timer = 0;
/** What a second press of Enter would reach. @type {Element | null} */
let underKey = null;

export function settle() {
  underKey = document.activeElement;
  root.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => root.classList.remove("settling"), DOUBLE_TAP_MS);
}

export const isSettling = () => root.classList.contains("settling");

on("keydown", "body", (_, { key }) => {
  if (key !== "Enter" && key !== " ") underKey = null;
});

on("click", "[data-quick], .offer, #roll, #undo", (button, event) => {
  if (isSettling() && button === underKey) swallow(event);
});

// Holding a die twice would let it go again.
on("click", "[data-die]", (_, event) => event.detail === 2 && swallow(event));
