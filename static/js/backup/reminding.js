// Remembers when a backup was last saved, and offers one now and then.
import { find, onShown } from "../page/dom.js";
import { recall, remember } from "../page/memory.js";
import { events } from "../page/state.js";

const GAMES_BETWEEN_OFFERS = 10;
// A whole backup, or the last file of one.
const BACKUP_NAME = /^yahtzee-\d{4}-\d\d-\d\d(-(\d+)-of-\2)?\.(json|zip)$/;

const gameCount = () => Number(find("[data-games]")?.dataset.games ?? 0);

function showLastSaved() {
  const time = recall("last backup");
  find("#never-saved")?.toggleAttribute("hidden", Boolean(time));
  find("#last-saved")?.toggleAttribute("hidden", !time);
  const day =
    time && new Date(time).toLocaleDateString(find("#chrome")?.lang, { dateStyle: "medium" });
  find("#last-saved time")?.replaceChildren(day ?? "");
}

/** The offer stays with the result that first made it, until a backup is saved. */
function offer() {
  const [row, game] = [find("#save-a-copy"), find("#game")?.dataset.game];
  if (!row) return;
  const last = recall("backup offer") ?? { games: 0 };
  if (gameCount() < last.games) remember("backup offer", { games: gameCount() });
  const isDue = gameCount() - last.games >= GAMES_BETWEEN_OFFERS;
  if (isDue) remember("backup offer", { games: gameCount(), game });
  row.hidden = !(isDue || last.game === game);
}

function show() {
  showLastSaved();
  offer();
}

events.addEventListener("saved", (event) => {
  if (!BACKUP_NAME.test(/** @type {CustomEvent} */ (event).detail)) return;
  remember("last backup", Date.now());
  remember("backup offer", { games: gameCount() });
  show();
});

onShown(show);
