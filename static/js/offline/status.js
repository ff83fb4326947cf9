// Shows how this phone stands: the offline mark, what is unsent, and refused moves.
import htmx from "../../vendor/htmx.js";
import { all, find, on, onShown, root } from "../page.js";
import { isSite, news, state } from "./state.js";
import * as storage from "./storage.js";

/** @param {string} id */
const copyOf = (id) => /** @type {HTMLTemplateElement} */ (find(`#${id}`)).content.cloneNode(true);

/** Show those of an element's lines that are for this state. @param {string} selector @param {string} name */
export function showState(selector, name) {
  find(selector)?.setAttribute("data-state", name);
  for (const line of all(`${selector} [data-when]`)) {
    line.classList.toggle("shown", line.dataset.when?.split(" ").includes(name));
  }
  for (const bar of all(`${selector} progress`)) {
    // Starting Python, after the download, takes a time that cannot be told.
    if (state.progress > 0 && state.progress < 1) bar.setAttribute("value", `${state.progress}`);
    else bar.removeAttribute("value");
  }
}

let warned = "";

function showReadiness() {
  if (state.readiness === "ready") root.dataset.offline = "ready";
  else delete root.dataset.offline;
  showState("#readiness", state.readiness);
  find("#offline-mark")?.toggleAttribute("hidden", !state.offline);
  if (["full", "denied"].includes(state.readiness) && warned !== state.readiness) {
    warned = state.readiness;
    find("#notices")?.replaceChildren(copyOf(`storage-${warned}`));
  }
}

/** @param {storage.Refusal} refusal */
function lineFor({ id, text, reason, again }) {
  const line = /** @type {HTMLElement} */ (find("li", /** @type {DocumentFragment} */ (copyOf("refusal"))));
  line.dataset.move = id;
  find("b", line)?.append(text);
  find("small", line)?.append(reason);
  if (again) find("a", line)?.setAttribute("href", again);
  else find("a", line)?.remove();
  return line;
}

async function showStored() {
  if (isSite || !state.keeping) return;
  const [unsent, refusals] = await Promise.all([storage.unsent(), storage.refusals()]).catch(() => [[], []]);
  const count = unsent.reduce((sum, copy) => sum + copy.unsent, 0);
  find("#unsent-mark")?.toggleAttribute("hidden", !count);
  find("#unsent-mark b")?.replaceChildren(`${count}`);
  for (const tag of all(".only-here")) tag.hidden = !unsent.some((copy) => copy.id === tag.dataset.game);

  const list = find("#refusals ul");
  if (!list || list.dataset.moves === `${refusals.map(({ id }) => id)}`) return;
  list.dataset.moves = `${refusals.map(({ id }) => id)}`;
  list.replaceChildren(...refusals.map(lineFor));
  find("#refusals")?.toggleAttribute("hidden", !refusals.length);
  htmx.process(list);
}

/** @param {HTMLElement[]} lines */
const dismiss = (lines) => storage.write({ seen: lines.map((line) => line.dataset.move ?? "") });

on("click", "#refusals-seen", () => dismiss(all("#refusals li")));
on("click", "#refusals a", (link) => setTimeout(dismiss, 0, [link.closest("li")]));

news.addEventListener("state", showReadiness);
storage.changes.addEventListener("written", showStored);
storage.changes.addEventListener("message", showStored);
onShown(() => {
  showReadiness();
  void showStored();
});
