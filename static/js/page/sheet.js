// The panel over the page. It lies outside what is swapped, so an update leaves it open.
import { find, on, onHtmx } from "./dom.js";
import * as entry from "./sheet-history.js";
import { isSettling, settle } from "./tap-guard.js";

export const sheet = /** @type {HTMLDialogElement} */ (find("#sheet"));
export const sheetBody = /** @type {HTMLElement} */ (find("#sheet-body"));
const notices = /** @type {HTMLElement} */ (find("#notices"));

export function openSheet() {
  if (!sheet.open) sheet.showModal();
  void entry.enter();
  find(".no-tips #sheet .rule")?.removeAttribute("open");
  sheet.append(notices); // or they would lie under the backdrop
  (find("[autofocus]", sheet) ?? find("#sheet-title"))?.focus();
  sheet.scrollTop = 0;
  settle();
}

sheet.addEventListener("close", () => {
  if (sheet.open) return;
  sheet.after(notices);
  void entry.leave();
});

entry.onBack(() => sheet.close());

/** Any answer closes the sheet, unless it is a notice or another sheet. @param {Response} answer */
export async function makeWayFor(answer) {
  if (["#sheet-body", "#notices"].includes(answer.headers.get("HX-Retarget") ?? "")) return answer;
  sheet.close();
  await entry.leave();
  return answer;
}

on("click", "#sheet", (_, event) => {
  if (event.target !== sheet || isSettling()) return;
  sheet.close();
  settle();
});
on("submit", "#sheet [method=dialog]", settle);

onHtmx("after:swap", (ctx) => {
  if (ctx.target === "#sheet-body") openSheet();
  else if (!sheet.open && !ctx.quiet) sheetBody.replaceChildren();
});
