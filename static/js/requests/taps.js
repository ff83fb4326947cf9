// What every request of a tap shares: its id, how it travels, and how the wait shows.
import { importBackup } from "../backup/importing.js";
import { gameIdOf } from "./network.js";
import { events } from "../page/state.js";
import * as outbox from "./outbox.js";
import { all, find, on, onHtmx, onShown, root } from "../page/dom.js";
import { layoutHeader } from "../page/layout.js";
import { settle } from "../page/tap-guard.js";
import { offsetMinutes } from "../page/time-zone.js";
import { getPage, postOnce } from "./transport.js";
import { makeWayFor } from "../page/sheet.js";
import "../page/navigation.js";

/** @typedef {import("../page/dom.js").Context} Context */

/** 128 random bits. Plain HTTP has no `crypto.randomUUID`. */
function freshId() {
  const octets = crypto.getRandomValues(new Uint8Array(16));
  return btoa(String.fromCharCode(...octets)).slice(0, 22);
}

/** The box that a form fills, and the points that the player saw on its button. @param {Context} ctx */
function boxOf({ request: { body, submitter } }) {
  const [column, box, quick] = body.get("place")?.split(".") ?? [];
  const points =
    quick ??
    submitter?.dataset.points ??
    submitter?.dataset.writes ??
    body.get("other") ??
    (body.has("points") ? null : body.get("typed")) ??
    (submitter?.matches(".offer") && valueIn(submitter).textContent);
  return box && points ? { seat: body.get("seat"), place: `${column}.${box}`, points } : undefined;
}

/** @param {HTMLElement} box */
const valueIn = (box) => find(".slot", box) ?? box;

/** @param {Context} ctx @returns {import("../offline/storage.js").Tap} */
function tapOf(ctx) {
  const { action, body, headers, submitter } = ctx.request;
  const box = boxOf(ctx);
  if (box) body.set("shown", box.points);
  const title = submitter?.closest("#sheet") && find("#sheet-title")?.textContent;
  const named = submitter?.getAttribute("aria-label") ?? submitter?.textContent;
  const label = title ? `${title} ${box?.points ?? ""}` : (named ?? document.title);
  const all = { ...headers, "HX-Request-Type": "partial", "Yahtzee-Outbox": "1" };
  const url = new URL(action, location.href).href;
  return {
    id: body.get("move"),
    url,
    body: `${new URLSearchParams(body)}`,
    headers: all,
    label: label.trim(),
    time: Date.now(),
    box,
  };
}

/** @param {Context} ctx */
function senderFor(ctx) {
  const { method, form } = ctx.request;
  if (method !== "POST") return getPage;
  if (form?.enctype === "multipart/form-data") return importBackup;
  if (ctx.sourceElement.matches("[data-unkept]")) return postOnce;
  const tap = tapOf(ctx);
  return () => outbox.post(tap, ctx.request.signal);
}

onHtmx("config:request", (ctx) => {
  if (ctx.request.method === "POST") {
    ctx.request.body.set("move", freshId());
    ctx.request.body.set("offset", offsetMinutes());
  }
  Object.assign(ctx.request.headers, layoutHeader());
  const send = senderFor(ctx);
  /** @param {string} url @param {RequestInit} request */
  ctx.fetch = (url, request) => send(url, request).then(makeWayFor);
});

/** The request that the page is waiting for. @type {Context | undefined} */
let current;

/** @param {Context} [ctx] whether it is from a form that saves as it changes, and so stays on screen */
const saves = (ctx) => Boolean(ctx?.sourceElement.matches("[data-saves]"));

/** Show each waiting value in its box, and hold further moves back until the card has moved on. */
function showWaiting() {
  const { game, seat } = find("#game")?.dataset ?? {};
  const taps = outbox.waiting().filter(({ url }) => game && gameIdOf(url) === game);
  for (const { box } of taps) {
    const button =
      box &&
      all("[data-box]").find(
        (each) =>
          (each.dataset.pad ?? seat) === box.seat && each.getAttribute("value") === box.place,
      );
    if (!button || button.matches("[data-pending]")) continue;
    button.dataset.pending = valueIn(button).textContent ?? "";
    valueIn(button).textContent = box.points;
  }
  const posts = current?.request.method === "POST" && !saves(current);
  root.classList.toggle("busy", Boolean(current));
  root.classList.toggle("writing", posts || taps.length > 0 || Boolean(find("[data-pending]")));
}

onHtmx("before:request", (ctx) => {
  for (const element of all(".pending")) element.classList.remove("pending");
  current?.request.abort();
  current = ctx;
  // htmx gives Back a signal that a later tap would not abort.
  const controller = new AbortController();
  Object.assign(ctx.request, { signal: controller.signal, abort: () => controller.abort() });
  (ctx.request.submitter ?? ctx.sourceElement.closest("a, button"))?.classList.add("pending");
  find("#notices")?.replaceChildren();
  showWaiting();
});

// A page that is still on its way would close the picker.
on("click", "[data-pick]", () => current?.request.abort());

// Morphing keeps the fields under the player's fingers, and what has been typed into them since.
onHtmx("after:request", (ctx) => {
  if (saves(ctx) && ctx.hx.retarget === "#app") ctx.hx.reswap = "innerMorph show:none";
});

onHtmx("finally:request", (ctx) => {
  if (ctx !== current) return;
  current = undefined;
  for (const element of all(".pending")) element.classList.remove("pending");
  // An answer that is a notice or a question leaves the card as it was.
  for (const box of all("[data-pending]")) {
    valueIn(box).textContent = box.dataset.pending ?? "";
    delete box.dataset.pending;
  }
  showWaiting();
  if (ctx.sourceEvent?.type && !saves(ctx)) settle();
});

events.addEventListener("outbox", showWaiting);
onShown(showWaiting);
