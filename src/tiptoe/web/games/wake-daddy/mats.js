/** The stepping mats and the picture cards, which share each noise's drawing. */

import { t } from "../../i18n/i18n.js";
import { numeral } from "../../stage/wheel.js";
import { isDrawn, picture } from "../../ui/art.js";
import { div } from "../../ui/dom.js";

/** @import { TrackSpace } from "./types.js" */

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

/**
 * A noise that has no drawing is shown by its first letters.
 * @param {string} noise
 */
export function noisePicture(noise) {
  if (isDrawn(`noises/${noise}`)) return picture(`noises/${noise}`, "noise");
  const letters = [...noise];
  const node = div("noise lettered");
  node.dataset.letters = letters[0].toUpperCase() + letters.slice(1, 3).join("");
  // Its own colour tells it from another noise that starts the same way.
  const hue = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  node.style.background = `hsl(${hue} 85% 84%)`;
  return node;
}

/**
 * Its `em` must be its width, which `place` sees to.
 * @param {TrackSpace} space
 */
export function mat({ color, noise, presses = 0 }) {
  const base = picture(`wake-daddy/mat-${color}`, "layer");
  const shape = picture(`wake-daddy/shape-${color}`, "shape");
  if (!noise) return div("mat", base, shape);
  return div("mat noisy", base, div("mat-disc"), noisePicture(noise), shape, numeral(presses));
}

/** @param {string} noise */
export function card(noise) {
  return div("noise-card", noisePicture(noise));
}
