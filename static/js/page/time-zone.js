// Tells the server this phone's offset from UTC. A cookie goes with page loads and downloads too.
import { ROOT } from "../requests/network.js";
import { onShown } from "./dom.js";
import { isSite } from "./state.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export const offsetMinutes = () => -new Date().getTimezoneOffset();

onShown(() => {
  if (isSite) return;
  const scope = `path=${ROOT.pathname}; max-age=${YEAR_SECONDS}; samesite=lax`;
  document.cookie = `yahtzee_offset=${offsetMinutes()}; ${scope}`;
});
