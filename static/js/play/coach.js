// Holding the dice that a hint names, pacing a computer's turn, and keeping a review going.
import { refresh } from "./live.js";
import { all, find, on, onShown, swapQuietly } from "../page/dom.js";
import { sheet } from "../page/sheet.js";
import { leave } from "../page/sheet-history.js";
import { sendQuietly } from "../requests/transport.js";

const PACE_MS = 1100;

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => new URLSearchParams(/** @type {any} */ (new FormData(form)));

on("click", "[data-hold]", (button) => {
  for (const die of /** @type {HTMLInputElement[]} */ (all("[data-die] input"))) {
    die.checked = button.dataset.hold.includes(die.value);
    die.dispatchEvent(new Event("change", { bubbles: true }));
  }
});

// A hint is about the dice that lay there when it was asked for.
onShown(() => {
  const hinted = find("dialog[open] [data-about]")?.dataset.about;
  const card = /** @type {HTMLFormElement | null} */ (find("#score"));
  if (hinted !== undefined && card && hinted !== fieldsOf(card).get("after")) sheet.close();
});

// A roll that is named in a hint stays with the dice: on the card behind, and in the address.
function keepAddress() {
  const address = find("#game")?.dataset.address;
  if (address) history.replaceState(history.state, "", address);
}

onShown(async () => {
  const [withRoll, game] = [find("#with-roll"), find("#game")];
  if (!withRoll || !game) return;
  withRoll.remove();
  sheet.addEventListener("close", () => Promise.resolve(leave()).then(keepAddress), { once: true });
  await swapQuietly(game, withRoll.innerHTML, "outerMorph");
  keepAddress();
});

let timer = 0;
let awaited = "";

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
  const answer = await sendQuietly(form.action, "#game", fieldsOf(form));
  const notices = find("#notices:empty");
  if (notices && answer?.status === 400) await swapQuietly(notices, answer.text, "innerHTML");
  awaited = "";
  refresh();
}

onShown(pace);
document.addEventListener("visibilitychange", pace);

// A long review is worked out in pieces. Each answer shows the progress, and links to the next.
onShown(() => {
  if (find("#judge-on")) setTimeout(() => find("#judge-on")?.click());
});
