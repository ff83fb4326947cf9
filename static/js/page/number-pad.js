// The keys under a field for points. The key with no digit deletes the last one.
import { find, on } from "./dom.js";

on("click", "[data-digit]", (key) => {
  const field = /** @type {HTMLInputElement} */ (find("input", key.parentElement));
  const { digit } = key.dataset;
  // A number that was there before is replaced, and not continued.
  const typed = field.dataset.touched ? field.value : "";
  field.value = digit ? (typed + digit).slice(0, field.maxLength) : field.value.slice(0, -1);
  field.dataset.touched = "yes";
});

on("input", ".number-pad input", (field) => (field.dataset.touched = "yes"));
