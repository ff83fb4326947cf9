// The opening page's form.
import htmx from "../../vendor/htmx.js";
import { all, find, on, onShown, root, cancel } from "../page/dom.js";

// Choosing rules selects their usual dice, unless the players have chosen dice themselves.
on("click", "#new-game [name=dice]", (radio) => (radio.form.dataset.diceChosen = "yes"));
on("change", "#new-game [name=rules]", (radio) => {
  if (!radio.form.dataset.diceChosen) radio.form.dice.value = radio.dataset.dice;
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

on("input", "#new-game", (form) => ([draft, language] = [form, root.lang]));
on("submit", "#new-game", () => (draft = null));

onShown(() => {
  const form = find("#new-game");
  if (!draft || !form || form === draft || language !== root.lang) return;
  form.replaceWith(draft);
  htmx.process(draft, true);
});
