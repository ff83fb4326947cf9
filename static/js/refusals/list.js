// Shows the refused moves, each with the button that writes it where the game now allows that.
import htmx from "../../vendor/htmx.js";
import { events } from "../page/state.js";
import { all, find, fromTemplate, on, onShown } from "../page/dom.js";
import * as refusals from "./store.js";
import { sendQuietly } from "../requests/transport.js";

/** @param {refusals.Refusal} refusal */
function lineFor({ id, text, reason, game = "" }) {
  const line = /** @type {HTMLElement} */ (find("li", fromTemplate("refusal")));
  line.dataset.move = id;
  find("b", line)?.append(text);
  find(".reason", line)?.append(reason);
  find(".of-game", line)?.append(game);
  return line;
}

/** @param {string} id */
const lineOf = (id) => all("#refusals li").find((line) => line.dataset.move === id);

/** @param {HTMLElement | null | undefined} slot @param {string} html */
function fill(slot, html) {
  if (!slot || slot.dataset.html === html) return;
  slot.innerHTML = slot.dataset.html = html;
  htmx.process(slot);
}

let round = 0;

/** The scores of a card that is closed share one button, which reopens it and writes them all. */
async function showOffers() {
  const thisRound = ++round;
  /** @type {Map<string | undefined, HTMLElement>} */
  const groups = new Map();
  const written = [];
  for (const refusal of refusals.listed()) {
    const answer = refusal.offer && (await sendQuietly(refusal.offer, "#refusals"));
    if (thisRound !== round) return;
    if (!answer) continue;
    if (answer.status === 204) written.push(refusal);
    const html = answer.status === 200 ? answer.text : "";
    const form = find("[data-group]", new DOMParser().parseFromString(html, "text/html"));
    const first = form && groups.get(form.dataset.group);
    if (first) first.append(...all("input", form));
    else if (form) groups.set(form.dataset.group, form);
    const line = lineOf(refusal.id);
    fill(line && find(".rewrite", line), form ? "" : html);
  }
  fill(find("#refusals .write-all"), [...groups.values()].map((form) => form.outerHTML).join(""));
  written.forEach(refusals.drop);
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
