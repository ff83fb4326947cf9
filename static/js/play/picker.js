// Opens a box's picker from the page's templates.
import htmx from "../../vendor/htmx.js";
import { all, find, on, cancel } from "../page/dom.js";
import { settle } from "../page/tap-guard.js";
import { openSheet, sheet, sheetBody } from "../page/sheet.js";

/** @param {string} id */
const template = (id) => /** @type {HTMLTemplateElement} */ (find(`#${id}`));

/** @param {HTMLFormElement} form a picker's, which holds every joker that its box could take */
function keepOfferedJokers(form) {
  const offered = find(`#jokers-${form.seat.value}`)?.dataset.offers?.split(" ") ?? [];
  for (const button of all("[data-joker]", form)) {
    if (!offered.includes(button.dataset.joker ?? "")) button.remove();
  }
  for (const group of all(".jokers", form)) if (!find("[data-joker]", group)) group.remove();
}

on("click", "[data-pick]", (/** @type {HTMLButtonElement} */ box, event) => {
  cancel(event);
  const values = template(`values-${box.dataset.box}`);
  sheetBody.replaceChildren(template("picker").content.cloneNode(true));

  const card = /** @type {HTMLFormElement} */ (find(`#${box.form?.id.replace("ask", "score")}`));
  /** @type {DOMStringMap} */
  const texts = { ...values.dataset, box: values.dataset.name, name: card.dataset.name };
  for (const gap of all("[data-fill]", sheet))
    gap.textContent = texts[gap.dataset.fill ?? ""] ?? "";
  for (const part of all("[data-only]", sheet)) {
    if (![box.dataset.column, ...box.classList].includes(part.dataset.only)) part.remove();
  }

  // Its own copy of the card's fields, since the card may move on while it is open.
  const form = /** @type {HTMLFormElement} */ (find("[method=post]", sheet));
  form.action = card.action;
  form.method = card.method;
  form.place.value = box.value;
  form.append(
    ...all("input", card).map((field) => field.cloneNode()),
    values.content.cloneNode(true),
  );

  const offered = box.dataset.pick ? box.dataset.pick.split(" ") : null;
  for (const value of all("[data-points]", form)) {
    if (offered && !offered.includes(value.dataset.points ?? "")) value.remove();
  }
  keepOfferedJokers(form);
  form.addEventListener("submit", () => {
    sheet.close();
    settle();
  });
  htmx.process(sheetBody);
  openSheet();
});
