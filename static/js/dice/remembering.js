// Held and entered dice belong to their turn. They last through a look elsewhere, a reload and a
// correction, and come back with an Undo.
import htmx from "../../vendor/htmx.js";
import { all, find, on, onShown } from "../page/dom.js";
import { recall, remember } from "../page/memory.js";

const KEPT = 24;

/** Names the shown card's turn and, with virtual dice, its roll. */
function moment() {
  const { game, seat, turns } = find("#game")?.dataset ?? {};
  return `${game} ${seat} ${turns} ${find("#game .dice")?.dataset.roll ?? ""}`;
}

/** @returns {[string, {held?: string[], query?: string}][]} the latest first */
const kept = () => recall("dice by turn") ?? [];

/** @param {{held?: string[], query?: string}} dice */
function keep(dice) {
  const others = kept().filter(([name]) => name !== moment());
  remember("dice by turn", [[moment(), dice], ...others].slice(0, KEPT));
}

const holds = () => /** @type {HTMLInputElement[]} */ (all("#game [data-die] :enabled"));

on("change", "#game [data-die]", () =>
  keep({ held: holds().flatMap((die) => (die.checked ? [die.value] : [])) }),
);

on("click", "#clear", () => keep({}));

onShown((ctx) => {
  const address = find("#game")?.dataset.address;
  if (!address || ctx?.target === "#sheet-body") return;
  const url = new URL(address, location.href);
  url.searchParams.delete("filled"); // which an erased box changes
  const { held, query } = new Map(kept()).get(moment()) ?? {};
  if (find("#clear")) keep({ query: url.search });
  else if (held) for (const die of holds()) die.checked = held.includes(die.value);
  else if (query) {
    keep({}); // asked for once, and kept again when it comes
    setTimeout(() => htmx.ajax("GET", url.pathname + query, "#game"));
  }
});
