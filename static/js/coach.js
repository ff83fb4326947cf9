// Holding the dice that a hint names, and pacing a computer's turn so that it can be followed.
import { refresh } from "./live.js";
import { freshId } from "./requests.js";
import { all, find, on, onShown } from "./page.js";
import { sendQuietly } from "./transport.js";

const PACE_MS = 1100;

on("click", "[data-hold]", (button) => {
  for (const die of /** @type {HTMLInputElement[]} */ (all("[data-die] input"))) {
    die.checked = button.dataset.hold.includes(die.value);
    die.dispatchEvent(new Event("change", { bubbles: true }));
  }
});

let timer = 0;
let awaited = "";

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => new URLSearchParams(/** @type {any} */ (new FormData(form)));

function pace() {
  const form = /** @type {HTMLFormElement | null} */ (find("#computing"));
  const next = form && !document.hidden ? `${form.action}?${fieldsOf(form)}` : "";
  if (next === awaited) return;
  awaited = next;
  clearTimeout(timer);
  if (form && next) timer = setTimeout(play, PACE_MS, form);
}

/** @param {HTMLFormElement} form */
async function play(form) {
  const fields = fieldsOf(form);
  fields.set("move", freshId());
  await sendQuietly(form.action, "#game", fields);
  awaited = "";
  refresh();
}

onShown(pace);
document.addEventListener("visibilitychange", pace);
