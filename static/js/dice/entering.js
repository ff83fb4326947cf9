// "Enter dice": the faces are collected here, and the last one sends the form.
import { all, find, on, cancel } from "../page/dom.js";

const field = () => /** @type {HTMLInputElement} */ (find("#entering [name=dice]"));
const dice = () => all(".tapped .hand use");

/** @param {string} faces */
function show(faces) {
  field().value = faces;
  dice().forEach((die, at) => die.setAttribute("href", `#f${faces[at] ?? 0}`));
  find(".tapped .hand")?.setAttribute("aria-label", [...faces].join("-") || "0");
}

on("click", "#entering [name=face]", (button, event) => {
  if (field().value.length + 1 === dice().length) return;
  cancel(event);
  show(field().value + button.value);
});

on("click", "#untap", (_, event) => {
  cancel(event);
  show(field().value.slice(0, -1));
});
