// A scoreboard that has moved on to a rematch takes its address, for the next update or reload.
import { find, onShown } from "../page/dom.js";

onShown(() => {
  const address = find("#board")?.dataset.address;
  if (address && address !== location.pathname) history.replaceState(history.state, "", address);
});
