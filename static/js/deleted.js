// The way back from deleting a game travels in the page. This tab keeps it through a reload.
import { ROOT } from "./network.js";
import { find, onShown } from "./page.js";

const KEY = `yahtzee ${ROOT} deleted`;

onShown((ctx) => {
  const form = /** @type {HTMLFormElement | null} */ (find("#restore"));
  try {
    if (ctx?.response?.headers.has("Yahtzee-Wiped")) sessionStorage.removeItem(KEY);
    if (!form) return;
    if (form.record.value) return sessionStorage.setItem(KEY, JSON.stringify([form.action, form.record.value]));
    const [action, record] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    if (action === form.action) [form.record.value, form.hidden] = [record, false];
  } catch {
    // Without storage, the way back lasts as long as the page.
  }
});
