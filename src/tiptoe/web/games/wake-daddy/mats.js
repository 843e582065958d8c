/** The stepping mats and the picture cards, which share each noise's drawing. */

import { t } from "../../i18n/i18n.js";
import { numeral } from "../../stage/wheel.js";
import { isDrawn, picture } from "../../ui/art.js";
import { div, range, svg } from "../../ui/dom.js";

/** @import { DaddyEdition, TrackSpace } from "./types.js" */

/** @param {string} noise */
export function noiseName(noise) {
  return isDrawn(`noises/${noise}`) ? t(`noise.${noise}`) : noise;
}

/**
 * An edition may name any noise it likes: one that has no drawing is a clatter.
 * @param {string} noise
 */
export function noiseSound(noise) {
  return isDrawn(`noises/${noise}`) ? noise : "noise";
}

/** Each is a number of points, and how far the outline dips between them. The printed kit has the same. */
const OWN_SHAPES = [
  [18, 1],
  [8, 0.72],
  [5, 0.81],
  [14, 0.82],
  [6, 0.866],
];
const OWN_FILLS = ["#A678F0", "#FF9EC7", "#46CFC2"];

/**
 * An edition's noises that have no drawing. Their order tells them apart.
 * @param {DaddyEdition} edition
 * @returns {string[]}
 */
export function ownNoises({ track }) {
  const noises = new Set(track.flatMap(({ noise }) => noise ?? []));
  return [...noises].filter((noise) => !isDrawn(`noises/${noise}`));
}

/**
 * A noise that has no drawing is its first letter, on a shape and a colour of its own.
 * @param {string} noise
 * @param {string[]} [own] the edition's
 */
export function noisePicture(noise, own = [noise]) {
  if (isDrawn(`noises/${noise}`)) return picture(`noises/${noise}`, "noise");
  const initial = (/** @type {string} */ name) => [...name][0].toUpperCase();
  const index = Math.max(0, own.indexOf(noise));
  const alike = own.filter((other) => initial(other) === initial(noise));
  const [points, dip] = OWN_SHAPES[index % OWN_SHAPES.length];
  const outline = range(2 * points).map((i) => {
    const [radius, angle] = [i % 2 ? 46 * dip : 46, (i * Math.PI) / points];
    return `${radius * Math.sin(angle)},${-radius * Math.cos(angle)}`;
  });
  const shape = svg("polygon", { points: outline.join(" "), fill: OWN_FILLS[index % OWN_FILLS.length] });
  const label = initial(noise) + (alike.length > 1 ? alike.indexOf(noise) + 1 : "");
  const attributes = { viewBox: "-50 -50 100 100", "aria-hidden": "true" };
  return div("noise lettered", svg("svg", attributes, shape, svg("text", { y: 15 }, label)));
}

/**
 * Its `em` must be its width, which `place` sees to.
 * @param {TrackSpace} space
 * @param {string[]} [own]
 */
export function mat({ color, noise, presses = 0 }, own) {
  const base = picture(`wake-daddy/mat-${color}`, "layer");
  const shape = picture(`wake-daddy/shape-${color}`, "shape");
  const shade = div("mat-shade");
  if (!noise) return div("mat thing", base, shape, shade);
  const marks = [shape, numeral(presses), picture("icons/tick", "safe-mark")];
  return div("mat thing noisy", base, div("mat-disc"), shade, noisePicture(noise, own), ...marks);
}

/**
 * @param {string} noise
 * @param {string[]} [own]
 */
export function card(noise, own) {
  return div("noise-card", noisePicture(noise, own));
}
