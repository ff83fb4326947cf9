// Back on the screen steps back in the browser's history, so that it and the system's Back agree.
// Each entry's state lists the paths that led to it, and how far its page was scrolled when left.
import { ROOT } from "../requests/network.js";
import { cancel, find, on, onShown, root } from "./dom.js";
import { settle } from "./tap-guard.js";

const REMEMBERED = 40; // browsers keep 50 entries
const LIST_OF_GAMES = /^(history|records)/;

/** The nearest first. @returns {string[]} */
const earlierPaths = () => history.state?.earlier ?? [];

/** @param {{earlier?: string[], scroll?: number}} facts */
const stamp = (facts) => history.replaceState({ ...history.state, ...facts }, "");

/** @type {string[]} */
let trail = [];

// htmx gives every entry that it writes a fresh state, so the trail is carried across.
document.addEventListener("htmx:before:history:update", (event) => {
  const { history: action, sourceElement } = /** @type {CustomEvent} */ (event).detail;
  // The game's own header asks for a new entry, whatever the link that led to it says.
  const isReplacing = sourceElement?.matches("[hx-replace-url], a[data-back]");
  if (isReplacing || action.path === location.pathname + location.search) action.type = "replace";
  trail = earlierPaths();
  if (action.type !== "push") return;
  stamp({ scroll: scrollY });
  trail = [location.pathname, ...trail].slice(0, REMEMBERED);
});
document.addEventListener("htmx:after:history:update", () => stamp({ earlier: trail }));

/** How many steps back the nearest such page lies, or 0. @param {(path: string) => boolean} fits */
const stepsTo = (fits) => earlierPaths().findIndex(fits) + 1;

/** To the history or the records, if the shown game was opened from there. */
function stepsToList() {
  const steps = stepsTo((path) => !path.startsWith(`${ROOT.pathname}games/`));
  const path = earlierPaths()[steps - 1] ?? "";
  return LIST_OF_GAMES.test(path.slice(ROOT.pathname.length)) ? steps : 0;
}

/** With no step to take, the link is followed. @param {number} steps @param {MouseEvent} event */
function goBack(steps, event) {
  if (!steps || steps >= history.length || event.ctrlKey || event.metaKey) return;
  cancel(event);
  settle();
  root.classList.add("busy"); // until the page has come
  history.go(-steps);
}

on("click", "a[data-back]", (link, event) => {
  const isExact = link.dataset.back === "exact";
  goBack(
    stepsTo((path) => (isExact ? path === link.pathname : path !== location.pathname)),
    event,
  );
});

on("click", "#game #home", (_, event) => goBack(stepsToList(), event));

onShown(() => {
  const name = find("#chrome")?.dataset.backName;
  if (name && stepsToList()) find("#game #home")?.setAttribute("aria-label", name);
});
