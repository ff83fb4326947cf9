// The moves that an import or a received game could not write. They come in the answer's body.

/** @param {Response} response @returns {Promise<import("../offline/storage.js").Refusal[]>} */
export async function refusedIn(response) {
  if (!response.headers.has("Yahtzee-Refused")) return [];
  const text = await response.clone().text();
  if (response.headers.get("Content-Type")?.includes("json")) return JSON.parse(text).refused;
  const page = new DOMParser().parseFromString(text, "text/html");
  return JSON.parse(page.querySelector("[data-refused]")?.getAttribute("data-refused") ?? "[]");
}
