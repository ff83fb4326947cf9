// Forms that save as they change, and a file that is too large to send.
import { on } from "./dom.js";

on("change", "[data-saves]", (form) => form.requestSubmit());

on("change", "[data-limit]", (input) => {
  const tooLarge = input.files[0]?.size > Number(input.dataset.limit);
  input.setCustomValidity(tooLarge ? input.dataset.tooLarge : "");
  input.reportValidity();
});
