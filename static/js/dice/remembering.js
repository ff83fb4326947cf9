// Held and entered dice last through a look elsewhere and a reload, until their seat plays on.
import htmx from "../../vendor/htmx.js";
import { all, find, on, onShown } from "../page/dom.js";
import { recall, remember } from "../page/memory.js";

/** Names the shown card as it is now. Any move of its seat makes another name. */
function moment() {
  const { game, seat } = find("#game")?.dataset ?? {};
  const after = find("#score [name=after]")?.getAttribute("value");
  return game && typeof after === "string" ? `${game} ${seat} ${after}` : "";
}

const holds = () => /** @type {HTMLInputElement[]} */ (all("#game [data-die] :enabled"));

on("change", "#game [data-die]", () => {
  const held = holds().flatMap((die) => (die.checked ? [die.value] : []));
  remember("dice", { moment: moment(), held });
});

on("click", "#clear", () => remember("dice", null));

onShown((ctx) => {
  const kept = recall("dice");
  if (find("#clear")) remember("dice", { moment: moment(), at: find("#game")?.dataset.address });
  else if (kept?.moment !== moment()) return;
  else if (kept.held) for (const die of holds()) die.checked = kept.held.includes(die.value);
  else if (ctx?.target !== "#sheet-body") {
    remember("dice", null); // asked for once, and remembered again when it comes
    setTimeout(() => htmx.ajax("GET", kept.at, "#game"));
  }
});
