// Throws real dice across the card. They start with the tap, and get their faces with its answer.
// Only transforms are animated, and the page changes when they lie still, so no frame waits for it.
import { all, cancel, find, fromTemplate, on, onHtmx, onShown, root } from "../page/dom.js";
import { settle } from "../page/tap-guard.js";
import { play } from "./sounds.js";

const FIRST_LANDING_MS = 520;
const BETWEEN_LANDINGS_MS = 55;
const SPIN_MS = 260;

const isStill = matchMedia("(prefers-reduced-motion: reduce)");

/** The same numbers from 0 to 1 on every screen. @param {string} seed */
function chanceFrom(seed) {
  let state = [...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2 ** 31, 7);
  return () => (state = (state * 48271 + 1) % (2 ** 31 - 1)) / 2 ** 31;
}

/** @typedef {{die: HTMLElement, cube: HTMLElement, flight: Animation}} Flying */
/** @typedef {{stage: HTMLElement, dice: Flying[], hasFaces: boolean, landed: Promise<unknown>}} Throw */

/** @type {Throw | undefined} */
let current;
let lastSeed = "";

/** @param {HTMLElement} slot @param {number} order @param {() => number} chance @returns {Flying} */
function launch(slot, order, chance) {
  const die = /** @type {HTMLElement} */ (find(".flying", fromTemplate("flying-die")));
  const cube = /** @type {HTMLElement} */ (die.firstElementChild);
  const { x, y, width } = (find(".die", slot) ?? slot).getBoundingClientRect();
  Object.assign(die.style, { left: `${x}px`, top: `${y}px` });
  die.style.setProperty("--size", `${width}px`);
  // From the far side of the screen, with two bounces.
  const far = (y > innerHeight / 2 ? -1 : 1) * innerHeight * (0.6 + chance() * 0.2);
  const aside = Math.min(innerWidth, 700) * (chance() * 0.9 - 0.2);
  const path = [
    [0, 1, 1.9],
    [0.35, 0.5, 1.05],
    [0.55, 0.27, 1.4],
    [0.75, 0.08, 1],
    [0.87, 0.02, 1.12],
    [1, 0, 1],
  ].map(([offset, left, scale]) => ({
    offset,
    transform: `translate(${aside * left * left}px, ${far * left}px) scale(${scale})`,
  }));
  const turn = (/** @type {number} */ least) =>
    (least + chance() * 360) * Math.sign(chance() - 0.5);
  const turned = `rotateX(${turn(500)}deg) rotateY(${turn(300)}deg) rotateZ(${turn(90)}deg)`;
  const duration = FIRST_LANDING_MS + order * BETWEEN_LANDINGS_MS;
  const transform = [turned, "rotateX(0deg) rotateY(0deg) rotateZ(0deg)"];
  cube.animate({ transform }, { duration, easing: "cubic-bezier(0.3, 0.45, 0.55, 1)" });
  return { die, cube, flight: die.animate(path, { duration }) };
}

/** A die that lands before the answer has come keeps turning. @param {Flying} flying */
async function land({ die, cube, flight }) {
  await flight.finished;
  const transform = ["rotate3d(1, 1, 0, 0deg)", "rotate3d(1, 1, 0, 360deg)"];
  while (die.isConnected && !current?.hasFaces) await cube.animate({ transform }, SPIN_MS).finished;
  if (die.isConnected) play("land");
}

/** @param {string} seed @param {HTMLElement[]} slots @param {boolean} isOwn @returns {Throw | undefined} */
function start(seed, slots, isOwn) {
  end();
  lastSeed = seed;
  play("throw");
  if (isStill.matches || !slots.length || document.hidden) return undefined;
  const stage = /** @type {HTMLElement} */ (find(".throw", fromTemplate("throw")));
  const chance = chanceFrom(seed);
  const dice = slots.map((slot, order) => launch(slot, order, chance));
  stage.classList.toggle("own", isOwn);
  stage.append(...dice.map(({ die }) => die));
  document.body.append(stage);
  root.classList.add("throwing");
  root.classList.toggle("throwing-own", isOwn);
  const ended = new Promise((go) => document.addEventListener("dice landed", go, { once: true }));
  const landed = Promise.race([Promise.all(dice.map(land)), ended]);
  return (current = { stage, dice, hasFaces: false, landed });
}

/** Each die lands on its front. @param {Throw} thrown @param {number[]} fronts */
function giveFaces(thrown, fronts) {
  for (const [order, { cube }] of thrown.dice.entries()) {
    const front = fronts[order];
    const [top, side] = [1, 2, 3].filter((face) => face !== front && face !== 7 - front);
    const faces = [front, 7 - front, top, 7 - top, side, 7 - side];
    all("use", cube).forEach((use, at) => use.setAttribute("href", `#f${faces[at]}`));
  }
  thrown.hasFaces = true;
}

function end() {
  if (!current) return;
  current.stage.remove();
  current = undefined;
  root.classList.remove("throwing", "throwing-own");
  document.dispatchEvent(new Event("dice landed"));
}

const isRoll = (/** @type {any} */ ctx) => ctx?.request?.form?.matches("#rolling[method=post]");

onHtmx("config:request", (ctx) => {
  if (!isRoll(ctx)) return;
  const slots = all("[data-die]:not(:has(:checked))");
  const [thrown, send] = [start(ctx.request.body.get("move"), slots, true), ctx.fetch];
  /** @param {string} url @param {RequestInit} request */
  ctx.fetch = async (url, request) => {
    const answer = await send(url, request);
    const faces = answer.headers.get("Yahtzee-Dice");
    if (!thrown || !faces) return answer;
    giveFaces(
      thrown,
      slots.map(({ dataset }) => Number(faces[Number(dataset.die)])),
    );
    await thrown.landed;
    request.signal?.throwIfAborted();
    return answer;
  };
});

onHtmx("finally:request", (ctx) => isRoll(ctx) && end());

let shownVersion = "";

// Another phone's throw comes with the page that first shows its faces.
onShown((ctx) => {
  const before = shownVersion;
  shownVersion = find("[data-live]")?.dataset.version ?? "";
  if (!ctx?.quiet) return end();
  if (shownVersion === before) return;
  const seed = find("[data-throw]")?.dataset.throw;
  if (!seed || seed === lastSeed || find("dialog[open], .throw.own")) return;
  const slots = all(".tumbles");
  const thrown = start(seed, slots, false);
  if (!thrown) return;
  giveFaces(
    thrown,
    slots.map((slot) => Number(find("use", slot)?.getAttribute("href")?.slice(2))),
  );
  void thrown.landed.then(() => current === thrown && end());
});

/** @param {Event} event */
function skip(event) {
  cancel(event);
  end();
  settle();
}

on("click", ".throw.own", (_, event) => skip(event));
addEventListener(
  "keydown",
  (event) => {
    const isPress =
      (event.key.length === 1 || event.key === "Enter") && !event.ctrlKey && !event.metaKey;
    if (isPress && find(".throw.own")) skip(event);
  },
  true,
);
