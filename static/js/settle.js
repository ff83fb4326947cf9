// The second tap of a double tap must not land on what the first one brought.
import { root } from "./page.js";

const DOUBLE_TAP_MS = 320;
let timer = 0;

export function settle() {
  root.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => root.classList.remove("settling"), DOUBLE_TAP_MS);
}

export const isSettling = () => root.classList.contains("settling");
