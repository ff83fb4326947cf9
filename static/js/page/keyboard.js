// Playing by keyboard.
import { all, find, on, cancel, isSwitchedOn } from "./dom.js";

/** @type {Record<string, string>} */
const BUTTONS = { r: "#roll", u: "#undo", e: "#enter" };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} key */
function targetOf(key) {
  const digit = /^[1-6]$/.test(key) ? Number(key) : 0;
  const entering = find(":is(dialog[open], main) #entering");
  if (entering)
    return key === "Backspace" ? find("#untap") : all("[name=face]", entering)[digit - 1];
  if (find("dialog[open]")) return null;
  const button = BUTTONS[key.toLowerCase()];
  return button ? find(button) : all("[data-die] input")[digit - 1];
}

/** @param {KeyboardEvent} event */
const isBrowsers = (event) => event.ctrlKey || event.metaKey || event.altKey;

/** A shortcut leaves the focus alone, so a screen reader would not hear what it did. */
function sayHeld() {
  const held = all("[data-die] :checked").map((die) => die.getAttribute("aria-label"));
  find("#speech")?.replaceChildren([...held, find("#roll b")?.textContent].join(". "));
}

on("keydown", "body", (_, event) => {
  // A key that is kept down must not play turn after turn.
  if (event.repeat && event.key === "Enter") return cancel(event);
  const typing = /** @type {Element} */ (event.target).matches(
    "input:not([type=checkbox]), select",
  );
  if (typing || event.repeat || isBrowsers(event)) return;
  const target = isSwitchedOn("shortcuts") && targetOf(event.key);
  if (!target) return;
  cancel(event);
  target.click();
  if (target.matches("[data-die] :enabled")) sayHeld();
});

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

// A picker opens with the focus on its title.
on("keydown", "#sheet-title", (_, event) => {
  if (!(event.key in ARROWS) || isBrowsers(event) || !find("[data-points]")) return;
  cancel(event);
  find("[data-points]")?.focus();
});

// From the tray too, so that the card is one key away after a roll.
on("keydown", "#card button, #game .tray :is(a, button, input), [data-points]", (from, event) => {
  const [dx, dy] = ARROWS[event.key] ?? [];
  if (dx === undefined || dy === undefined || isBrowsers(event)) return;
  cancel(event);
  const here = middle(from.matches(".quick") ? from.previousElementSibling : from);
  const ahead = all(from.dataset.points ? "[data-points]" : "[data-box]").flatMap((element) => {
    const [x, y] = [middle(element).x - here.x, middle(element).y - here.y];
    const along = x * dx + y * dy;
    return along > 5 ? [{ element, far: along + 9 * Math.abs(x * dy + y * dx) }] : [];
  });
  ahead.sort((one, other) => one.far - other.far)[0]?.element.focus();
});

// A phone's own keyboard only types into fields. Any other key shows the setting for shortcuts.
document.addEventListener("keydown", ({ target }) => {
  const isTyping = target instanceof HTMLInputElement && target.type === "text";
  if (!isTyping) document.documentElement.classList.add("has-keyboard");
});
