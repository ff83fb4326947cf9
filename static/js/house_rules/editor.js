// The editor of house rules, whose draft is in the address, and a card's link.
import { find, on, onHtmx, onShown } from "../page/dom.js";

on("change", "#editor [data-reshapes]", (field) => field.form.requestSubmit());

// A change that stays on its page takes no entry in the history. This must run before back.js.
let staysOnPage = false;
on("submit", "#editor", (_, { submitter }) => {
  const action = submitter?.getAttribute("value") ?? "";
  staysOnPage = !/^(go|add_box|invent_box):/.test(action);
});
document.addEventListener("htmx:before:history:update", (event) => {
  const { history: action, sourceElement } = /** @type {CustomEvent} */ (event).detail;
  if (sourceElement?.id === "editor" && staysOnPage) action.type = "replace";
});

/** The address of the draft as it was last shown. @type {URLSearchParams | undefined} */
let latest;

// Back leads to an earlier page of the editor, and keeps the changes made since.
onHtmx("config:request", ({ request }) => {
  const url = new URL(request.action, location.href);
  const isSameCard = latest && url.searchParams.get("card_id") === latest.get("card_id");
  if (!isSameCard || !request.headers["HX-History-Restore-Request"]) return;
  url.searchParams.set("card", latest?.get("card") ?? "");
  request.action = url.pathname + url.search;
});

onShown(() => {
  const address = find("#editor")?.dataset.address;
  if (!address) return;
  const shown = new URL(address, location.href).searchParams;
  if (shown.get("do") !== latest?.get("do")) {
    scrollTo(0, 0);
    find("h1")?.focus({ preventScroll: true });
  }
  latest = shown;
  history.replaceState(history.state, "", address);
});

// The engine does not know the host that the app came from.
onShown(() => {
  const link = /** @type {HTMLInputElement | null} */ (find("#card-link"));
  if (!link) return;
  const { pathname, search } = new URL(link.value);
  link.value = location.origin + pathname + search;
});
