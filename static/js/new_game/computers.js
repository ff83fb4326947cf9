// The stronger computers need their table. With no network and no table, only the others are offered.
import { all, find, onShown } from "../page/dom.js";
import { isSite, events, state } from "../page/state.js";
import { fetchDownload, cachedDownload } from "../offline/downloads.js";

async function offerComputers() {
  const form = /** @type {HTMLFormElement | null} */ (find("#new-game"));
  const options = /** @type {HTMLOptionElement[]} */ (all("option[data-needs-table]"));
  const table = form && find("[name=rules]:checked", form)?.dataset.tableName;
  if (!options.length || !state.storesCopies) return;
  if (table && isSite) await fetchDownload(table);
  const lacksTable = Boolean(table && (isSite || state.offline) && !(await cachedDownload(table)));
  for (const option of options) {
    option.disabled = lacksTable;
    if (lacksTable && option.selected)
      /** @type {HTMLSelectElement} */ (option.parentElement).selectedIndex = 0;
  }
  find("#only-easy")?.toggleAttribute("hidden", !lacksTable);
}

let wasOffline = false;

onShown(offerComputers);
events.addEventListener("state", () => {
  if (wasOffline !== state.offline) void offerComputers();
  wasOffline = state.offline;
});
