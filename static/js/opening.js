// The opening page's form.
import { all, find, on, swallow } from "./page.js";

// Rules bring their usual dice, until the table has chosen its own.
on("click", "#new-game [name=dice]", (radio) => (radio.form.dataset.diceChosen = "yes"));
on("change", "#new-game [name=rules]", (radio) => {
  if (!radio.form.dataset.diceChosen) radio.form.dice.value = radio.dataset.dice;
});

on("keydown", "#players input", (input, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  swallow(event);
  const names = all("#players input");
  (names[names.indexOf(input) + 1] ?? find("#add-name"))?.focus();
});
