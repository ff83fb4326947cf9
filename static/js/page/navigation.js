// After a swap, what a page load would have done: language, scrolling and focus.
import { find, onHtmx, onShown, root } from "./dom.js";

let path = location.pathname;

onShown(() => {
  root.lang = find("#chrome")?.lang ?? root.lang;
});

onHtmx("after:swap", (ctx) => {
  const arrived = path !== location.pathname;
  const paged = ctx.sourceEvent?.target?.rel;
  path = location.pathname;
  if (ctx.request?.headers["HX-History-Restore-Request"]) scrollTo(0, history.state?.scroll ?? 0);
  else if (arrived || paged || find(".outcome, .paper > .refusal:not([hidden])")) scrollTo(0, 0);
  if (ctx.quiet || find("dialog[open]")) return;
  const active = document.activeElement;
  if (arrived) find("h1")?.focus({ preventScroll: true });
  else if (!active || active === document.body || active.matches(":disabled, dialog *")) {
    const next =
      find("#roll:enabled, #rematch, #add-name") ??
      find(":is(.tile, .grid, .shown) :is(.offer, .pick, .zero)");
    (next ?? find("h1"))?.focus({ preventScroll: true });
  }
});
