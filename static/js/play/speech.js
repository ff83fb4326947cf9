// Each change is said to screen readers, and aloud where the player has asked for that.
import { find, onShown, root } from "../page/dom.js";

let said = "";

/** @param {string} text */
function speakAloud(text) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = root.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

onShown((ctx) => {
  const { version, say = "", aloud } = find("[data-say]")?.dataset ?? {};
  const now = say && `${location.pathname} ${version} ${say}`;
  if (ctx && now !== said) {
    find("#speech")?.replaceChildren(say);
    if (aloud !== undefined && "speechSynthesis" in window) speakAloud(say);
  }
  said = now;
});
