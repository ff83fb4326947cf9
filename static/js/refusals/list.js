// Shows the refused moves, each with the button that writes it where the game now allows that.
import htmx from "../../vendor/htmx.js";
import { events } from "../page/state.js";
import { all, find, fromTemplate, on, onShown } from "../page/dom.js";
import * as refusals from "./store.js";
import { sendQuietly } from "../requests/transport.js";

/** @param {refusals.Refusal} refusal */
function lineFor({ id, text, reason }) {
  const line = /** @type {HTMLElement} */ (find("li", fromTemplate("refusal")));
  line.dataset.move = id;
  find("b", line)?.append(text);
  find("small", line)?.append(reason);
  return line;
}

/** @param {string} id */
const lineOf = (id) => all("#refusals li").find((line) => line.dataset.move === id);

let round = 0;

async function showOffers() {
  const thisRound = ++round;
  for (const refusal of refusals.listed()) {
    const answer = refusal.offer && (await sendQuietly(refusal.offer, "#refusals"));
    if (thisRound !== round) return;
    if (!answer) continue;
    if (answer.status === 204) return refusals.drop(refusal);
    const line = lineOf(refusal.id);
    const slot = line && find(".rewrite", line);
    const html = answer.status === 200 ? answer.text : "";
    if (slot && slot.dataset.html !== html) {
      slot.innerHTML = slot.dataset.html = html;
      htmx.process(slot);
    }
  }
}

let isFolded = false;

/** @returns {boolean} whether the list changed */
function showLines() {
  const panel = /** @type {HTMLElement} */ (find("#refusals"));
  const listed = refusals.listed();
  if (`${all("li", panel).map((line) => line.dataset.move)}` === `${listed.map(({ id }) => id)}`)
    return false;
  find("ul", panel)?.replaceChildren(
    ...listed.map((refusal) => lineOf(refusal.id) ?? lineFor(refusal)),
  );
  find("details", panel)?.toggleAttribute("open", !isFolded);
  panel.hidden = !listed.length;
  return true;
}

on("click", "#refusals summary", (summary) => (isFolded = summary.parentElement.open));
on("click", "#refusals .drop", (button) => {
  const refusal = refusals.listed().find(({ id }) => id === button.closest("li").dataset.move);
  if (refusal) refusals.drop(refusal);
});

let count = 0;
events.addEventListener("refusals", () => {
  if (refusals.listed().length > count) {
    isFolded = false;
    find("#notices")?.replaceChildren(); // which would cover the list
  }
  count = refusals.listed().length;
  if (showLines()) void showOffers();
});
events.addEventListener("server back", showOffers);
onShown(() => {
  showLines();
  void showOffers();
});
