// A wide screen shows the pad, and a phone on its side a rival's card too. The server cannot see
// the screen, so every request says which.

const QUERIES = {
  pad: matchMedia("(min-width: 46rem) and (min-height: 30rem)"),
  side: matchMedia("(min-width: 34rem) and (max-height: 30rem)"),
};

export const layout = () =>
  Object.entries(QUERIES).find(([, query]) => query.matches)?.[0] ?? "card";
export const layoutHeader = () => ({ "Yahtzee-Layout": layout() });

/** @param {() => void} handle */
export function onLayout(handle) {
  for (const query of Object.values(QUERIES)) query.addEventListener("change", handle);
}
