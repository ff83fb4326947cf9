// What every request shares: its id, how it travels, and how the wait shows.
import { all, find, onHtmx, root } from "./page.js";
import { settle } from "./settle.js";
import { send } from "./transport.js";
import "./sheet.js";
import "./arrival.js";

/** 128 random bits. Plain HTTP has no `crypto.randomUUID`. */
function freshId() {
  const octets = crypto.getRandomValues(new Uint8Array(16));
  return btoa(String.fromCharCode(...octets)).slice(0, 22);
}

onHtmx("config:request", (ctx) => {
  if (ctx.request.method === "POST") {
    ctx.request.body.set("move", freshId());
    ctx.request.body.set("offset", -new Date().getTimezoneOffset());
  }
  ctx.fetch = send;
});

onHtmx("before:request", (ctx) => {
  if (ctx.quiet) return;
  root.classList.add("busy");
  (ctx.request.submitter ?? ctx.sourceElement.closest("a, button"))?.classList.add("pending");
  find("#notices")?.replaceChildren();
});

onHtmx("finally:request", (ctx) => {
  if (ctx.quiet) return;
  root.classList.remove("busy");
  for (const element of all(".pending")) {
    element.classList.remove("pending");
    delete element.dataset.written;
  }
  if (ctx.sourceEvent?.type) settle();
});
