// What the app's views declare about themselves. web/traits.py says what each trait means.
import { ROOT } from "./network.js";

/** @type {Record<string, string>} */
const PATTERNS = JSON.parse(document.body.dataset.traits ?? "{}");

/**
 * @param {string | URL} address @param {{method?: string}} request
 * @param {"needs_server" | "changes_history" | "shows_history" | "deletes_game" | "long_job"} trait
 */
export function hasTrait(address, { method = "GET" }, trait) {
  const path = new URL(address, location.href).pathname.slice(ROOT.pathname.length);
  return new RegExp(`^(${PATTERNS[trait]})$`).test(`${method} /${path}`);
}
