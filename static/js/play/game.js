// What follows a change of the game: the part in view, the tips and the count.
import { all, find, on, onShown, root } from "../page/dom.js";
import { recall, remember } from "../page/memory.js";
import { settle } from "../page/tap-guard.js";

const SLACK_PX = 8;
const SCROLL_SHARE = 0.7;

let shownCard = "";
let shownBox = "";

/** A card that scrolls says in which directions there is more. */
function markMore() {
  const card = find("#card");
  if (!card) return;
  const below = card.scrollHeight - card.scrollTop - card.clientHeight;
  const right = card.scrollWidth - card.scrollLeft - card.clientWidth;
  card.classList.toggle("more", below > SLACK_PX);
  card.classList.toggle("more-left", card.scrollLeft > SLACK_PX);
  card.classList.toggle("more-right", right > SLACK_PX);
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

/** With one box to write in, the card need not be searched for it. @param {HTMLElement} game */
function showOnlyBox({ dataset }) {
  const [box, another] = all("#card [data-box]:is(.pick, .offer, .zero)");
  const now = box && !another ? `${shownCard} ${dataset.turns} ${box.id}` : "";
  if (now && now !== shownBox) box.scrollIntoView({ block: "nearest", inline: "nearest" });
  shownBox = now;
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

// The button goes when the card's end is reached, and a second tap would land on the box under it.
on("click", "[data-scroll]", ({ dataset }) => {
  const card = /** @type {HTMLElement} */ (find("#card"));
  const step = dataset.scroll === "left" ? -SCROLL_SHARE : SCROLL_SHARE;
  const isDown = dataset.scroll === "down";
  card.scrollBy(isDown ? 0 : step * card.clientWidth, isDown ? step * card.clientHeight : 0);
  settle();
});

on("scroll", "#card", markMore);
addEventListener("resize", markMore);

onShown(() => {
  const game = find("#game");
  if (!game) return void (shownCard = shownBox = "");
  // Inside the game, another phone's next move would wipe it away unread.
  const notice = find("#game > .notice[role=alert]");
  if (notice) find("#notices")?.replaceChildren(notice);
  bringIntoView(game);
  showOnlyBox(game);
  allowTips(game);
  markMore();
  countUp();
});
