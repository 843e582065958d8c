/** A noise that we have not drawn: the picture chosen for it, or the one that matches its name, or its letter. */

import { language } from "../../i18n/i18n.js";
import { folded } from "../../rules/typed.js";
import { div, el, range, svg } from "../../ui/dom.js";
import { matchPictures, wordPictureUrl } from "../../ui/word-pictures.js";
import { DRAWN_NOISES, isPhoto } from "./rules/edition.js";

/** @import { DaddyEdition } from "./types.js" */
/** @typedef {Map<string, string | undefined>} OwnNoises the picture chosen for each, by its folded name */

/** Each is a number of points, and how far the outline dips between them. The printed kit has the same. */
const SHAPES = [
  [18, 1],
  [8, 0.72],
  [5, 0.81],
  [14, 0.82],
  [6, 0.866],
];
const FILLS = ["#A678F0", "#FF9EC7", "#46CFC2"];

/** @type {Map<string, string>} The addresses that have arrived, so that no letter shows a second time. */
const arrived = new Map();

/**
 * Their order tells their letters apart.
 * @param {DaddyEdition} edition
 * @returns {OwnNoises}
 */
export function ownNoises({ track, pictures = {} }) {
  const chosen = new Map(Object.entries(pictures).map(([noise, picture]) => [folded(noise), picture]));
  const noises = track.flatMap(({ noise }) => (noise && !DRAWN_NOISES.includes(noise) ? folded(noise) : []));
  return new Map(noises.map((noise) => [noise, chosen.get(noise)]));
}

/**
 * With each match written in, so that it looks the same in another language.
 * @param {DaddyEdition} edition
 */
export async function withMatches(edition) {
  const own = ownNoises(edition);
  const unchosen = edition.track.flatMap(({ noise = "" }) =>
    own.has(folded(noise)) && own.get(folded(noise)) === undefined ? noise : [],
  );
  const found = unchosen.length ? await matchPictures(unchosen, language()).catch(() => []) : [];
  const matches = found.flatMap(({ word, picture }) => (picture ? [[word, picture]] : []));
  return matches.length
    ? { ...edition, pictures: { ...edition.pictures, ...Object.fromEntries(matches) } }
    : edition;
}

/**
 * Its letter stands in until its picture arrives, and for good if there is none.
 * @param {string} noise
 * @param {OwnNoises} [own] the edition's
 */
export function ownNoisePicture(noise, own = new Map([[folded(noise), undefined]])) {
  const node = div("noise lettered", lettered(folded(noise), [...own.keys()]));
  const chosen = own.get(folded(noise));
  const show = (/** @type {string} */ src) => {
    node.classList.replace("lettered", isPhoto(src) ? "photo" : "pictured");
    node.replaceChildren(el("img", { src, alt: "", draggable: "false" }));
  };
  const key = chosen ?? `match ${noise}`;
  const src = isPhoto(key) ? key : arrived.get(key);
  if (src) show(src);
  else if (key)
    addressOf(noise, chosen).then((address) => {
      if (!address) return;
      arrived.set(key, address);
      show(address);
    });
  return node;
}

/**
 * @param {string} noise
 * @param {string} [chosen]
 */
async function addressOf(noise, chosen) {
  try {
    const picture = chosen ?? (await matchPictures([noise], language()))[0].picture;
    return picture && (await wordPictureUrl(picture));
  } catch {
    return null; // The game goes on with the letter.
  }
}

/**
 * Its first letter, on a shape and a colour of its own.
 * @param {string} noise
 * @param {string[]} own
 */
function lettered(noise, own) {
  const initial = (/** @type {string} */ name) => [...name][0].toUpperCase();
  const index = Math.max(0, own.indexOf(noise));
  const alike = own.filter((other) => initial(other) === initial(noise));
  const [points, dip] = SHAPES[index % SHAPES.length];
  const outline = range(2 * points).map((i) => {
    const [radius, angle] = [i % 2 ? 46 * dip : 46, (i * Math.PI) / points];
    return `${radius * Math.sin(angle)},${-radius * Math.cos(angle)}`;
  });
  const shape = svg("polygon", { points: outline.join(" "), fill: FILLS[index % FILLS.length] });
  const label = initial(noise) + (alike.length > 1 ? alike.indexOf(noise) + 1 : "");
  return svg(
    "svg",
    { viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    shape,
    svg("text", { y: 15 }, label),
  );
}
