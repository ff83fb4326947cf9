// "Enter dice": the first four faces are collected here, and the fifth sends the form.
import { all, find, on, swallow } from "./page.js";

const field = () => /** @type {HTMLInputElement} */ (find("#entering [name=dice]"));

/** @param {string} faces */
function show(faces) {
  field().value = faces;
  all(".tapped .hand use").forEach((die, at) => die.setAttribute("href", `#f${faces[at] ?? 0}`));
  find(".tapped .hand")?.setAttribute("aria-label", [...faces].join("-") || "0");
}

on("click", "#entering [name=face]", (button, event) => {
  if (field().value.length === 4) return;
  swallow(event);
  show(field().value + button.value);
});

on("click", "#untap", (_, event) => {
  swallow(event);
  show(field().value.slice(0, -1));
});
