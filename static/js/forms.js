// Forms that save as they change, and a file that is too large to send.
import { all, find, on, onHtmx } from "./page.js";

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

/** Choices made while an answer was on its way, which is about to replace them. @type {HTMLInputElement[]} */
let waiting = [];

on("change", "[data-saves]", (form, { target }) => {
  if (find(".busy")) waiting.push(/** @type {HTMLInputElement} */ (target));
  owed = pressed;
  form.requestSubmit();
});

onHtmx("finally:request", (ctx) => {
  if (ctx.quiet || find(".busy")) return;
  const fields = waiting.flatMap(({ id, value, checked }) => {
    const field = id && document.getElementById(id);
    return field ? [Object.assign(/** @type {HTMLInputElement} */ (field), { value, checked })] : [];
  });
  waiting = [];
  setTimeout(() => fields[0]?.form?.requestSubmit());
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
