// The game's sounds, made from noise and plain tones.
import { find, isSwitchedOn, on, onShown } from "../page/dom.js";

/** @type {AudioContext | undefined} */
let audio;

/** A die's knock on the table. @param {AudioContext} context @param {number} delay @param {number} volume */
function knock(context, delay, volume) {
  const rate = context.sampleRate;
  const buffer = context.createBuffer(1, rate / 25, rate);
  const samples = buffer.getChannelData(0);
  const pitch = 900 + Math.random() * 700;
  for (let at = 0; at < samples.length; at++) {
    const wood = Math.sin((2 * Math.PI * pitch * at) / rate) * 0.4 + Math.random() - 0.5;
    samples[at] = wood * volume * Math.exp((-200 * at) / rate);
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(context.currentTime + delay);
}

/** @param {AudioContext} context @param {number[]} notes semitones above C5 @param {number} step seconds */
function tune(context, notes, step) {
  for (const [at, note] of notes.entries()) {
    const start = context.currentTime + at * step;
    const length = step * (at === notes.length - 1 ? 5 : 2);
    const frequency = 523.25 * 2 ** (note / 12);
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** @type {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  throw(context) {
    for (let at = 0; at < 9; at++) knock(context, at * 0.045 + Math.random() * 0.03, 0.6 - at / 25);
  },
  land: (context) => knock(context, 0, 0.6),
  hold: (context) => tune(context, [7], 0.015),
  score: (context) => tune(context, [0, 7], 0.06),
  bonus: (context) => tune(context, [0, 4, 7, 12], 0.08),
  win: (context) => tune(context, [-5, 0, 4, 7, 4, 7, 12], 0.13),
};

/** A game's speaker changes the setting with no new page. */
const isOn = () => (find("#game")?.dataset.sound ?? `${isSwitchedOn("sound")}`) === "true";

/** @param {string} name */
export function play(name) {
  if (!isOn() || !SOUNDS[name]) return;
  audio ??= new AudioContext();
  void audio.resume();
  // Sounds that wait for a first tap would all come at once.
  if (audio.state === "running" || navigator.userActivation?.isActive) SOUNDS[name](audio);
}

// A browser lets a page make sounds only after it has begun to in a tap.
on("click", "body", () => {
  if (isOn()) void (audio ??= new AudioContext()).resume();
});

on("change", "[data-die]", () => play("hold"));

let played = "";

function playNews() {
  const { game, version, plays } = find("#game")?.dataset ?? {};
  if (!plays || played === `${game} ${version}` || find(".throwing")) return;
  played = `${game} ${version}`;
  play(plays);
}

onShown((ctx) => {
  if (ctx?.request?.submitter?.id === "speaker") play("score");
  setTimeout(playNews);
});
document.addEventListener("dice landed", playNews);
