/**
 * The drawings. Each folder of art/ comes in one request and stays in memory, so nothing pops in
 * during a scene, and the picture for a lost connection is there when the connection is not.
 */

import { el } from "./dom.js";
import { insist } from "./http.js";
import { partsOf, posed, rimmed } from "./poses.js";

/** Each seat's two tones. Drawings are made in the first pair, which is swapped for another seat's. */
export const SEAT_COLORS = [
  ["#F0545C", "#C73A4B"],
  ["#4DA8F5", "#2F7FD6"],
  ["#5CC96B", "#36A05B"],
  ["#FFD447", "#F0AE2E"],
];

/** @type {Map<string, Promise<void>>} */
const folders = new Map();
/** @type {Map<string, string>} */
const drawings = new Map();
/** @type {Map<string, string>} */
const addresses = new Map();

/** @param {string[]} names folders of art/, such as "icons" */
export async function loadArt(...names) {
  for (const name of names) if (!folders.has(name)) folders.set(name, loadFolder(name));
  await Promise.all(names.map((name) => folders.get(name)));
}

/** @param {string} folder */
async function loadFolder(folder) {
  const bundle = await insist(`static/art/${folder}.json`);
  for (const [name, text] of Object.entries(bundle)) drawings.set(`${folder}/${name}`, text);
}

/** @param {string} name */
export function isDrawn(name) {
  return drawings.has(name);
}

/**
 * The width and height of a drawing's own box.
 * @param {string} name
 */
export function sizeOf(name) {
  const [, ...sides] = textOf(name).match(/viewBox="0 0 (\S+) (\S+)"/) ?? [];
  return sides.map(Number);
}

/** @param {string} name */
function textOf(name) {
  const text = drawings.get(name);
  if (!text) throw new Error(`No drawing ${name}`);
  return text;
}

/**
 * @typedef {number | string[][]} Tint a seat, whose colour a drawing takes, or pairs of a colour and its stand-in
 */

/**
 * @param {string} name such as "noises/duck". With "+rim" after it, it has a white rim.
 * @param {Tint} [tint]
 */
export function pictureUrl(name, tint = 0) {
  const key = `${name} ${tint}`;
  let address = addresses.get(key);
  if (!address) {
    const [plain, rim] = name.split("+");
    const parts = partsOf(plain).map(textOf);
    let text = parts.length ? posed(parts[0], parts[1]) : textOf(plain);
    if (rim) text = rimmed(text);
    const swaps = Array.isArray(tint)
      ? tint
      : SEAT_COLORS[0].map((red, tone) => [red, SEAT_COLORS[tint][tone]]);
    for (const [drawn, wanted] of swaps) text = text.replaceAll(drawn, wanted);
    // Unlike a blob, a data address needs no loading, so it also works while the browser is offline.
    address = `data:image/svg+xml,${encodeURIComponent(text)}`;
    addresses.set(key, address);
  }
  return address;
}

/**
 * A drawing as decoration: whatever holds it must say what it means.
 * @param {string} name
 * @param {string} [classes]
 * @param {Tint} [tint]
 */
export function picture(name, classes = "", tint = 0) {
  return el("img", { src: pictureUrl(name, tint), alt: "", class: classes || null, draggable: "false" });
}

/**
 * Shows another drawing in the same place.
 * @param {HTMLImageElement} image
 * @param {string} name
 * @param {Tint} [tint]
 */
export function redraw(image, name, tint = 0) {
  const address = pictureUrl(name, tint);
  if (image.getAttribute("src") !== address) image.src = address;
}
