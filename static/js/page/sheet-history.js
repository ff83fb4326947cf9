// An open sheet has an entry in the browser's history, so that the system's Back only closes it.

// A browser may drop a step back, when the address changes at that moment.
const LONGEST_STEP_MS = 1000;

/** Whether the current entry is the sheet's. */
let isOnEntry = false;
let path = location.pathname;
/** The step back from that entry, while it is under way. @type {Promise<void> | undefined} */
let leaving;
let arrive = () => {};
/** Whether the latest step through the history was the sheet's, and so needs no new page. */
let isOwnStep = false;

/** The class tells a test when the history has come to rest. @param {boolean} isOn */
function setOnEntry(isOn) {
  isOnEntry = document.documentElement.classList.toggle("on-sheet-entry", isOn);
}

export async function enter() {
  await leaving;
  if (isOnEntry) return;
  setOnEntry(true);
  path = location.pathname;
  history.pushState({ ...history.state, sheet: true }, "");
}

/** A page must wait for this before it writes its own entry. */
export function leave() {
  if (!isOnEntry || leaving) return leaving;
  leaving = new Promise((resolve) => {
    const timer = setTimeout(() => arrive(), LONGEST_STEP_MS);
    arrive = () => {
      clearTimeout(timer);
      setOnEntry(false);
      leaving = undefined;
      resolve();
    };
  });
  history.back();
  return leaving;
}

/** @param {() => void} close */
export function onBack(close) {
  addEventListener("popstate", () => {
    const isForward = Boolean(history.state?.sheet);
    isOwnStep = (isOnEntry || isForward) && location.pathname === path;
    if (leaving) return arrive();
    setOnEntry(isForward);
    close();
    void leave();
  });
}

document.addEventListener("htmx:before:history:restore", (event) => {
  if (isOwnStep) event.preventDefault();
});

// htmx intercepts each step, and the browser would then move the focus to the top of the page.
// eslint-disable-next-line floor/scripts -- without it, htmx intercepts nothing
/** @type {any} */ (window).navigation?.addEventListener("navigate", (/** @type {any} */ step) => {
  if (isOnEntry && step.navigationType === "traverse" && step.canIntercept)
    step.intercept({ focusReset: "manual", scroll: "manual" });
});

setOnEntry(Boolean(history.state?.sheet));
void leave(); // after a reload
