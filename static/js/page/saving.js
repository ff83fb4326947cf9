// Hands a file to the player: as a download, or through an iPhone's share sheet.
import { find, on } from "./dom.js";
import { openSheet, sheet, sheetBody } from "./sheet.js";
import { events } from "./state.js";

const DOWNLOAD_START_MS = 60_000;

/** Only Safari has `navigator.standalone`. */
export const isAppleHomeScreenApp = () =>
  "standalone" in navigator && navigator.standalone === true;

/** On an iPhone, the media query can be false in the installed app. */
export const isInstalledApp = () =>
  matchMedia("(display-mode: standalone)").matches || isAppleHomeScreenApp();

/** @param {File} file */
const tellSaved = (file) => events.dispatchEvent(new CustomEvent("saved", { detail: file.name }));

/** @param {File} file */
function download(file) {
  const link = document.createElement("a");
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
  tellSaved(file);
}

/** @param {File} file @returns {Promise<boolean>} false if the browser would not open its share sheet */
async function share(file) {
  try {
    await navigator.share({ files: [file] });
    tellSaved(file);
    return true;
  } catch (error) {
    const closedByPlayer = error instanceof DOMException && error.name === "AbortError";
    return closedByPlayer;
  }
}

/** @type {File} */
let offeredFile;

/** A browser shares only just after a tap, and the file may have taken longer than that. @param {File} file */
function offerSecondTap(file) {
  const offer = /** @type {HTMLTemplateElement} */ (find("#save-offer"));
  offeredFile = file;
  sheetBody.replaceChildren(offer.content.cloneNode(true));
  find("#save-name")?.append(file.name);
  openSheet();
}

on("click", "#save-file", async () => {
  sheet.close();
  if (!(await share(offeredFile))) download(offeredFile);
});

/**
 * In an iPhone's home-screen app, a download opens a preview that has no way back.
 * @param {Blob} blob @param {string} name
 */
export async function save(blob, name) {
  const file = new File([blob], name, { type: blob.type });
  const usesShareSheet = isAppleHomeScreenApp() && navigator.canShare?.({ files: [file] });
  if (!usesShareSheet) download(file);
  else if (!(await share(file))) offerSecondTap(file);
}
