// The editor of house rules, whose draft is in the address, and a card's link.
import { cancel, find, on, onHtmx, onShown } from "../page/dom.js";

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

const editor = () => /** @type {HTMLFormElement | null} */ (find("#editor"));

/** The form as it was last seen, with what is typed in it. @type {URLSearchParams | undefined} */
let latest;

/** Put the form in the address, where a reload finds it. @param {HTMLFormElement} form */
function remember(form) {
  latest = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  latest.set("do", `go:${latest.get("on")}`);
  try {
    history.replaceState(history.state, "", `${new URL(form.action).pathname}?${latest}`);
  } catch {
    // Safari allows 100 of these in 10 seconds, and the next one catches up.
  }
}

on("input", "#editor", (form) => {
  form.dataset.changed = "";
  remember(form);
});

// With nothing to lose, the first page's arrow steps back as every other arrow does.
on("click", "#editor:not([data-changed]) [value=leave]", (_, event) => {
  cancel(event);
  find("#leave")?.click();
});

// The system's Back takes the form along to an earlier page of the editor, and asks before leaving.
onHtmx("config:request", ({ request }) => {
  if (!latest || !request.headers["HX-History-Restore-Request"]) return;
  const [form, wanted] = [editor(), new URL(request.action, location.href)];
  const sent = new URLSearchParams(latest);
  if (
    wanted.searchParams.get("card_id") === latest.get("card_id") &&
    wanted.searchParams.has("on")
  ) {
    sent.set("do", `go:${wanted.searchParams.get("on")}`);
    request.action = `${wanted.pathname}?${sent}`;
  } else if (form?.hasAttribute("data-changed") && !find("#leaving")) {
    sent.set("do", "leave");
    request.action = `${new URL(form.action).pathname}?${sent}`;
  }
});

onShown(() => {
  const [form, before] = [editor(), latest?.get("on")];
  if (!form) return;
  remember(form);
  if (latest?.get("on") === before && !find("#leaving")) return;
  scrollTo(0, 0);
  find("h1")?.focus({ preventScroll: true });
});

// The engine does not know the host that the app came from.
onShown(() => {
  const link = /** @type {HTMLInputElement | null} */ (find("#card-link"));
  if (!link) return;
  const { pathname, search } = new URL(link.value);
  link.value = location.origin + pathname + search;
});
