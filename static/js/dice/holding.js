// Holding dice needs no request. The roll button says how many will be rolled.
import { all, find, on, onShown } from "../page/dom.js";

function showCount() {
  const button = /** @type {HTMLButtonElement | null} */ (find("#roll"));
  const text = button && find("b", button);
  if (!text || !find("[data-die] :enabled")) return;
  const free = all("[data-die] input:not(:checked)").length;
  text.textContent = button.dataset.texts?.split("|")[free] ?? "";
  button.disabled = !free;
}

on("change", "[data-die]", showCount);
onShown(showCount);
