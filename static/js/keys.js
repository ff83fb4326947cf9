// Playing by keyboard.
import { all, find, on, swallow, wants } from "./page.js";

/** @type {Record<string, string>} */
const BUTTONS = { r: "#roll", u: "#undo", e: "#enter" };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} key */
function targetOf(key) {
  const digit = /^[1-6]$/.test(key) ? Number(key) : 0;
  const entering = find("dialog[open] #entering");
  if (entering) return key === "Backspace" ? find("#untap") : all("[name=face]", entering)[digit - 1];
  if (find("dialog[open]")) return null;
  const button = BUTTONS[key.toLowerCase()];
  return button ? find(button) : all("[data-die] input")[digit - 1];
}

on("keydown", "body", (_, event) => {
  // A key that is kept down must not play turn after turn.
  if (event.repeat && event.key === "Enter") return swallow(event);
  const typing = /** @type {Element} */ (event.target).matches("input:not([type=checkbox]), select");
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = wants("shortcuts") && targetOf(event.key);
  if (!target) return;
  swallow(event);
  target.click();
});

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

on("keydown", "[data-box], [data-points]", (from, event) => {
  const [dx, dy] = ARROWS[event.key] ?? [];
  if (dx === undefined || dy === undefined) return;
  swallow(event);
  const here = middle(from);
  const ahead = all(from.dataset.box ? "[data-box]" : "[data-points]").flatMap((element) => {
    const [x, y] = [middle(element).x - here.x, middle(element).y - here.y];
    const along = x * dx + y * dy;
    return along > 5 ? [{ element, far: along + 9 * Math.abs(x * dy + y * dx) }] : [];
  });
  ahead.sort((one, other) => one.far - other.far)[0]?.element.focus();
});
