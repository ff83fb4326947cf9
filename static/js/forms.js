// Forms that save as they change, and a file that is too large to send.
import { all, on, onHtmx } from "./page.js";

// A tap that leaves a typed name saves it, and the page takes no tap while it waits for that.
// So the tap is made again on the page that comes back.
/** @type {HTMLAnchorElement | undefined} */
let pressed;
/** @type {HTMLAnchorElement | undefined} */
let owed;

on("mousedown", "a, button[id]", (element) => {
  pressed = element;
  setTimeout(() => (pressed = undefined));
});

on("change", "[data-saves]", (form) => {
  owed = pressed;
  form.requestSubmit();
});

onHtmx("finally:request", (ctx) => {
  if (!owed || ctx.quiet) return;
  const { id } = owed;
  const href = owed.getAttribute("href");
  owed = undefined;
  if (ctx.response?.status !== 200) return;
  const again = all("a, button").find((each) => each.id === id && each.getAttribute("href") === href);
  setTimeout(() => again?.click());
});

on("change", "[data-limit]", (input) => {
  const tooLarge = input.files[0]?.size > Number(input.dataset.limit);
  input.setCustomValidity(tooLarge ? input.dataset.tooLarge : "");
  input.reportValidity();
});
