// The lasting document, whose parts htmx replaces.
import htmx from "../../vendor/htmx.js";

/** @typedef {any} Context htmx's account of one request */

export const root = document.documentElement;
root.classList.add("has-scripts");

/** Whether the device has this setting on. @param {string} setting */
export const isSwitchedOn = (setting) => Boolean(find(`#chrome.${setting}`));

/** @param {string} selector @param {ParentNode} within @returns {HTMLElement | null} */
export const find = (selector, within = document) => within.querySelector(selector);

/** @param {string} selector @param {ParentNode} within @returns {HTMLElement[]} */
export const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

/** A copy of one of the page's templates. A mere clone could not be animated. @param {string} id */
export const fromTemplate = (id) =>
  document.importNode(/** @type {HTMLTemplateElement} */ (find(`#${id}`)).content, true);

/** Show a passing notice. @param {string} id its template's */
export const notify = (id) => find("#notices")?.replaceChildren(fromTemplate(id));

/**
 * Listen on every element that matches, now or later, ahead of htmx.
 * @template {keyof DocumentEventMap} T
 * @param {T} type @param {string} selector
 * @param {(element: any, event: DocumentEventMap[T]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(
    type,
    (event) => {
      const element = event.target instanceof Element && event.target.closest(selector);
      if (element) handle(element, event);
    },
    true,
  );
}

/** @param {string} name @param {(ctx: Context, event: Event) => void} handle */
export function onHtmx(name, handle) {
  document.addEventListener(`htmx:${name}`, (event) =>
    handle(/** @type {CustomEvent} */ (event).detail.ctx, event),
  );
}

/** Run now, and after each swap. @param {(ctx?: Context) => void} handle */
export function onShown(handle) {
  onHtmx("after:swap", handle);
  handle();
}

/**
 * A swap that nobody tapped for: it leaves focus, the sheet and the address alone.
 * @param {HTMLElement} target @param {string} text @param {string} swap
 */
export function swapQuietly(target, text, swap) {
  /** @type {Context} */
  const ctx = { text, target, swap, sourceElement: target, quiet: true };
  return htmx.swap(ctx);
}

/** Keep an event from the browser and from htmx. @param {Event} event */
export function cancel(event) {
  event.preventDefault();
  event.stopPropagation();
}
