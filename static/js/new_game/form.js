// The opening page's form.
import htmx from "../../vendor/htmx.js";
import { all, find, on, onHtmx, onShown, root, cancel } from "../page/dom.js";

// Choosing rules selects their usual dice, unless the players have chosen dice themselves.
on("click", "#new-game [name=dice]", (radio) => (radio.form.dataset.diceChosen = "yes"));

// A colour follows from the whole name, so one that is being typed has only its initial.
on("input", "#players [name=name]", (input) => {
  const badge = find(".badge", input.parentElement);
  const [initial = ""] = input.value.trim().toUpperCase();
  input.parentElement.className = "field";
  if (badge) badge.dataset.mark = initial;
});

on("keydown", "#players input", (input, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  cancel(event);
  const names = all("#players [name=name]");
  (names[names.indexOf(input) + 1] ?? find("#add-name"))?.focus();
});

/** A form that was filled in and left, for the rules page say. @type {HTMLElement | null} */
let draft = null;
let language = "";

const keep = () => ([draft, language] = [find("#new-game"), root.lang]);

on("input", "#new-game", keep);
on("click", "#new-game [name=edit]", keep);
on("submit", "#new-game", (_, { submitter }) => {
  if (submitter?.id === "change-card") keep();
  else draft = null;
});
// A refused Start leaves the form to be mended.
onHtmx("before:swap", (ctx) => {
  if (ctx.target === "#notices" && ctx.sourceElement.id === "new-game") keep();
});

/** htmx does not take up links and buttons again that it has let go. @param {HTMLElement} form */
function copyOf(form) {
  const copy = /** @type {HTMLElement} */ (form.cloneNode(true));
  // A clone keeps what was typed and ticked, but not what was selected.
  const selects = form.querySelectorAll("select");
  copy.querySelectorAll("select").forEach((select, at) => (select.value = selects[at].value));
  return copy;
}

/** The kept form takes the card that was just chosen. @param {any} kept @param {any} form */
function takeCard(kept, form) {
  kept
    .querySelector("#chosen-card")
    .replaceWith(form.querySelector("#chosen-card").cloneNode(true));
  if (!kept.dataset.diceChosen) kept.dice.value = form.dice.value;
}

onShown(() => {
  const form = find("#new-game");
  if (!form || form === draft) return;
  const isChosen = form.hasAttribute("data-card-chosen");
  form.removeAttribute("data-card-chosen");
  // Otherwise Back would bring this choice again, after the next one or after the game.
  if (isChosen) history.replaceState(history.state, "", location.pathname);
  if (draft && language === root.lang) {
    draft = copyOf(draft);
    if (isChosen) takeCard(draft, form);
    form.replaceWith(draft);
    htmx.process(draft);
  } else if (isChosen) keep();
});
