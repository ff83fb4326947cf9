// A sync gives a game a new id if another game has its own. Open pages may still name the old one.
import { gameIdOf, ROOT } from "../requests/network.js";
import { on } from "../page/dom.js";
import { events } from "../page/state.js";

/** @type {Map<string | undefined, string>} */
const newIds = new Map();
const otherTabs = new BroadcastChannel(`yahtzee ${ROOT.pathname} moved`);

/** @param {{from: string, to: string}} move */
function note({ from, to }) {
  newIds.set(from, to);
  events.dispatchEvent(new Event("moved"));
}

/** @param {string} from @param {string} to */
export function announceMove(from, to) {
  otherTabs.postMessage({ from, to });
  note({ from, to });
}

/** @param {string | URL} address */
export function currentAddress(address) {
  const url = new URL(address, location.href);
  const id = gameIdOf(url);
  if (id && newIds.has(id)) url.pathname = url.pathname.replace(id, newIds.get(id) ?? id);
  return url;
}

otherTabs.onmessage = ({ data }) => note(data);
// A link in a list of games means the game that kept the id.
on("click", ".resume, .past a, .ranked a", (link) => newIds.delete(gameIdOf(link.href)));
