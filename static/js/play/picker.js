// Opens a box's picker from the page's templates.
import htmx from "../../vendor/htmx.js";
import { all, find, on, cancel } from "../page/dom.js";
import { settle } from "../page/tap-guard.js";
import { openSheet, sheet, sheetBody } from "../page/sheet.js";

/** @param {string} id */
const template = (id) => /** @type {HTMLTemplateElement} */ (find(`#${id}`));

/**
 * A picker holds all that its box could ever take.
 * @param {HTMLFormElement} form @param {HTMLButtonElement} box @param {string[]} jokers the card's
 */
function keepWhatIsOffered(form, box, jokers) {
  const offered = box.dataset.pick ? box.dataset.pick.split(" ") : null;
  for (const button of all("[data-points], [data-writes]", form)) {
    const { joker, points, writes } = button.dataset;
    const isOffered = joker
      ? jokers.includes(`${box.value}.${joker}`)
      : (offered?.includes(points ?? writes ?? "") ?? true);
    if (!isOffered) button.remove();
  }
  for (const group of all(".optional", form)) if (!find("button", group)) group.remove();
}

on("click", "[data-pick]", (/** @type {HTMLButtonElement} */ box, event) => {
  cancel(event);
  // On the pad, this box's card is one of several.
  const card = /** @type {HTMLFormElement} */ (find(`#${box.form?.id.replace("ask", "score")}`));
  const values = template(`values-${box.dataset.box}`);
  sheetBody.replaceChildren(template("picker").content.cloneNode(true));

  // Its own copy of the card's fields, since the card may move on while it is open.
  const form = /** @type {HTMLFormElement} */ (find("[method=post]", sheet));
  form.action = card.action;
  form.method = card.method;
  form.place.value = box.value;
  const copied = all("[type=hidden], .rolls-used", card);
  form.append(...[...copied, values.content].map((part) => part.cloneNode(true)));

  /** @type {DOMStringMap} */
  const texts = { ...values.dataset, box: values.dataset.name, name: card.dataset.name };
  for (const gap of all("[data-fill]", sheet))
    gap.textContent = texts[gap.dataset.fill ?? ""] ?? "";
  for (const part of all("[data-only]", sheet)) {
    if (![box.dataset.column, ...box.classList].includes(part.dataset.only)) part.remove();
  }
  keepWhatIsOffered(form, box, card.dataset.jokers?.split(" ") ?? []);
  form.addEventListener("submit", ({ submitter }) => {
    if (!submitter?.matches(".other-number")) sheet.close();
    settle();
  });
  htmx.process(sheetBody);
  openSheet();
});
