// Copying, printing, and the result as a picture.
import { find, on, onShown } from "../page/dom.js";
import { save } from "../page/saving.js";

const PICTURE_WIDTH = 1200;

on("click", "#print", () => print());

on("click", "[data-copy]", async (button) => {
  const field = /** @type {HTMLInputElement} */ (find(`#${button.dataset.copy}`));
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  // Plain HTTP has only the old way.
  if (copied || document.execCommand("copy")) button.textContent = button.dataset.done;
});

/** @param {SVGSVGElement} drawing @returns {Promise<File>} */
async function paint(drawing) {
  const { width, height } = drawing.viewBox.baseVal;
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  const originals = drawing.querySelectorAll("[class]");
  copy.querySelectorAll("[class]").forEach((part, at) => {
    part.setAttribute("color", getComputedStyle(originals[at]).color);
  });
  const canvas = document.createElement("canvas");
  canvas.width = PICTURE_WIDTH;
  canvas.height = (PICTURE_WIDTH * height) / width;
  copy.setAttribute("width", `${canvas.width}`);
  copy.setAttribute("height", `${canvas.height}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File([png], "yahtzee.png", { type: "image/png" });
}

/** Painted ahead of the tap, since a phone shares only during one. @type {Promise<File>} */
let picture;

onShown(() => {
  const drawing = document.querySelector("#picture");
  if (!(drawing instanceof SVGSVGElement)) return;
  picture = paint(drawing);
  find("#share")?.toggleAttribute("hidden", !navigator.share);
});

on("click", "#save-picture", async () => save(await picture, "yahtzee.png"));

on("click", "#share", async () => {
  const files = [await picture];
  const text = /** @type {HTMLInputElement} */ (find("#result-text")).value;
  await navigator
    .share(navigator.canShare?.({ files }) ? { files, text } : { text })
    .catch(() => null);
});
