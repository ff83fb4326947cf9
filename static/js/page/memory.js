// Small things that are good to remember, and no loss where the browser refuses to.

/** @param {string} name @returns {any} */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`yahtzee ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`yahtzee ${name}`, JSON.stringify(value));
  } catch {
    // Storage is full or denied.
  }
}
