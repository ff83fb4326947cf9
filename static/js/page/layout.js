// A wide screen shows the pad. The server cannot see the screen, so every request says which.

export const wide = matchMedia("(min-width: 46rem) and (min-height: 30rem)");

export const layout = () => (wide.matches ? "pad" : "card");
export const layoutHeader = () => ({ "Yahtzee-Layout": layout() });
