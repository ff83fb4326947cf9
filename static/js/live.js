// Fetches the game again without a tap, when the screen has fallen behind.
import { find, onShown, swapQuietly } from "./page.js";
import { send } from "./transport.js";

const HEADERS = { "HX-Request-Type": "partial", "HX-Target": "#game" };

async function refresh() {
  const game = find("#game");
  if (!game?.dataset.address) return;
  const { address, version } = game.dataset;
  const url = new URL(address, location.href);
  url.searchParams.set("live", "");
  const answer = await send(url.pathname + url.search, { headers: HEADERS }, true).catch(() => null);
  const text = answer?.ok && (await answer.text());
  const unchanged = game.dataset.address === address && game.dataset.version === version;
  if (text && game.isConnected && unchanged) await swapQuietly(game, text, "outerMorph");
}

onShown(() => {
  if (find("[data-incomplete]")) void refresh();
});
