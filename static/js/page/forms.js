// Forms that save as they change, steppers, typing that outlasts a swap, and a file that is too large.
import { all, on, onShown } from "./dom.js";
import { recall, remember } from "./memory.js";

on("change", "[data-saves]", (form) => form.requestSubmit());

on("click", ".stepper [data-step]", (button) => {
  const field = button.parentElement.querySelector("input");
  field.stepUp(Number(button.dataset.step));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

on("change", "[data-limit]", (input) => {
  const tooLarge = input.files[0]?.size > Number(input.dataset.limit);
  input.setCustomValidity(tooLarge ? input.dataset.tooLarge : "");
  input.reportValidity();
});

/** What has been typed and not sent, by page and field. It outlasts a swap, Back and a reload. */
const unsent = () => /** @type {Record<string, string>} */ (recall("unsent") ?? {});

/** @param {HTMLElement} field */
const nameOf = (field) => `${location.pathname} ${field.id}`;

const FIELDS = "[data-keeps-typing] input[id]";

on("input", FIELDS, (field) => remember("unsent", { ...unsent(), [nameOf(field)]: field.value }));

on("submit", "[data-keeps-typing] form", (form) => {
  const rest = unsent();
  for (const field of all("input[id]", form)) delete rest[nameOf(field)];
  remember("unsent", rest);
});

onShown(() => {
  for (const field of /** @type {HTMLInputElement[]} */ (all(FIELDS))) {
    const typed = unsent()[nameOf(field)];
    if (typed !== undefined && field.value !== typed) field.value = typed;
  }
});
