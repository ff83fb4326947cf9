// An export comes from the engine when the server is away or behind.
import { on, swallow } from "../page.js";
import { save } from "../saving.js";
import { send } from "../transport.js";
import { state } from "./state.js";

on("click", "a[download]:not([href^=blob])", async (link, event) => {
  if (!state.keeping) return;
  swallow(event);
  const answer = await send(link.href, { method: "GET" }).catch(() => null);
  const name = /filename="(.+)"/.exec(answer?.headers.get("Content-Disposition") ?? "")?.[1];
  if (answer && name) save(await answer.blob(), name);
});
