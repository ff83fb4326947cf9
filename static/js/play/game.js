// What follows a change of the game: speech, the seat in view, the side table, the count.
import { all, find, onShown, swapQuietly } from "../page/dom.js";
import { sendQuietly } from "../requests/transport.js";

const wide = matchMedia("(min-width: 46rem) and (min-height: 30rem)");
let version = "";

async function refreshSide() {
  const side = find("#side");
  const shown = () => find("#game:not(.over)")?.dataset.version;
  const wanted = shown();
  if (!side?.dataset.url || !wanted || !wide.matches || side.dataset.version === wanted) return;
  const answer = await sendQuietly(side.dataset.url, "#side");
  if (answer?.status !== 200 || shown() !== wanted) return;
  side.dataset.version = wanted;
  await swapQuietly(side, answer.text, "innerMorph");
}

function countUp() {
  for (const total of all(".game:has(.cheer) .result [data-total]")) {
    total.style.setProperty("--total", total.textContent);
    total.classList.add("counts");
  }
}

wide.addEventListener("change", refreshSide);

onShown((ctx) => {
  const game = find("[data-say]");
  const speech = find("#speech");
  const now = game ? `${location.pathname} ${game.dataset.version} ${game.dataset.say}` : "";
  if (speech && ctx && now !== version) speech.textContent = game?.dataset.say ?? "";
  version = now;
  // Inside the game, another phone's next move would wipe it away unread.
  const notice = find("#game > .notice[role=alert]");
  if (notice) find("#notices")?.replaceChildren(notice);
  find(".seats [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  countUp();
  void refreshSide();
});
