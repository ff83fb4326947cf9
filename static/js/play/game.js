// What follows a change of the game: the part in view, the tips and the count.
import { all, find, on, onShown, root } from "../page/dom.js";
import { recall, remember } from "../page/memory.js";

let shownCard = "";

/** A card that scrolls says so, until its end is in view. */
function markMore() {
  const card = find("#card");
  card?.classList.toggle("more", card.scrollHeight - card.scrollTop - card.clientHeight > 8);
}

/** @param {HTMLElement} game */
function bringIntoView({ dataset }) {
  const now = `${dataset.game} ${dataset.seat} ${dataset.layout} ${dataset.turn}`;
  if (now === shownCard) return;
  const isOtherCard = !shownCard.startsWith(`${dataset.game} ${dataset.seat} `);
  shownCard = now;
  for (const current of all(".seats [aria-current], .pad [aria-current]")) {
    current.scrollIntoView({ block: "nearest", inline: "center" });
  }
  if (isOtherCard) find("#card")?.scrollTo({ top: 0 });
}

/** Only the first game on this device gives tips. @param {HTMLElement} game */
function allowTips({ dataset }) {
  if (!recall("first game")) remember("first game", dataset.game);
  root.classList.toggle("no-tips", (recall("first game") ?? dataset.game) !== dataset.game);
}

function countUp() {
  for (const total of all(".game:has(.cheer) .result [data-total]")) {
    total.style.setProperty("--total", total.textContent);
    total.classList.add("counts");
  }
}

on("scroll", "#card", markMore);
addEventListener("resize", markMore);

onShown(() => {
  const game = find("#game");
  if (!game) return void (shownCard = "");
  // Inside the game, another phone's next move would wipe it away unread.
  const notice = find("#game > .notice[role=alert]");
  if (notice) find("#notices")?.replaceChildren(notice);
  bringIntoView(game);
  allowTips(game);
  markMore();
  countUp();
});
