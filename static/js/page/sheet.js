// The panel over the page. It lies outside what is swapped, so an update leaves it open.
import { find, on, onHtmx } from "./dom.js";
import { isSettling, settle } from "./tap-guard.js";

export const sheet = /** @type {HTMLDialogElement} */ (find("#sheet"));
export const sheetBody = /** @type {HTMLElement} */ (find("#sheet-body"));
const notices = /** @type {HTMLElement} */ (find("#notices"));

export function openSheet() {
  if (!sheet.open) sheet.showModal();
  sheet.append(notices); // or they would lie under the backdrop
  (find("[autofocus]", sheet) ?? find("#sheet-title"))?.focus();
  sheet.scrollTop = 0;
  settle();
}

sheet.addEventListener("close", () => sheet.open || sheet.after(notices));

on("click", "#sheet", (_, event) => {
  if (event.target !== sheet || isSettling()) return;
  sheet.close();
  settle();
});
on("submit", "#sheet [method=dialog]", settle);

onHtmx("before:swap", (ctx) => {
  if (ctx.quiet || ["#sheet-body", "#notices"].includes(ctx.target)) return;
  sheet.close();
});

onHtmx("after:swap", (ctx) => {
  if (ctx.target === "#sheet-body") openSheet();
  else if (!sheet.open && !ctx.quiet) sheetBody.replaceChildren();
});
