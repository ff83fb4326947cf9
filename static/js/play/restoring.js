// The server keeps nothing of a deleted game, so this tab keeps the way back, through a reload too.
import { ROOT } from "../requests/network.js";
import { find, on, onShown } from "../page/dom.js";

const KEY = `yahtzee ${ROOT} deleted`;

/** Without storage, the way back lasts as long as the page. @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    return;
  }
}

/** @param {string} action @param {string} record */
const keep = (action, record) =>
  withStorage((storage) => storage.setItem(KEY, JSON.stringify([action, record])));

// Kept before the game is deleted, since the answer that holds it may be lost.
on("submit", "[data-restore]", ({ dataset }) =>
  keep(new URL(dataset.restore, ROOT).href, dataset.record),
);

onShown((ctx) => {
  if (ctx?.response?.headers.has("Yahtzee-Wiped"))
    withStorage((storage) => storage.removeItem(KEY));
  const form = /** @type {HTMLFormElement | null} */ (find("#restore"));
  if (!form) return;
  if (form.record.value) return keep(form.action, form.record.value);
  withStorage((storage) => {
    const [action, record] = JSON.parse(storage.getItem(KEY) ?? "[]");
    if (action !== form.action) return;
    form.record.value = record;
    form.hidden = false;
  });
});
