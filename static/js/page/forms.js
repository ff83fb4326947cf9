// Forms that save as they change, steppers, typing that outlasts a swap, and a file that is too large.
import { all, on, onHtmx } from "./dom.js";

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

/** What has been typed and not sent, by the id of its field. @type {Map<string, string>} */
let unsent = new Map();

const fields = () => /** @type {HTMLInputElement[]} */ (all("[data-keeps-typing] input[id]"));

onHtmx("before:swap", (ctx) => {
  const typed = fields().filter((field) => field.value !== field.defaultValue);
  const others = typed.filter((field) => field.form !== ctx.request?.form);
  unsent = new Map(others.map((field) => [field.id, field.value]));
});

onHtmx("after:swap", () => {
  for (const field of fields()) {
    const typed = unsent.get(field.id);
    if (typed !== undefined && field.value !== typed) field.value = typed;
  }
});
