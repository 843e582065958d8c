/** The stepping mats and the picture cards, which share each noise's drawing. */

import { isDrawn, picture } from "../../common/art.js";
import { div } from "../../common/dom.js";
import { t } from "../../common/words.js";
import { numeral } from "../../table/wheel.js";

/** @import { TrackSpace } from "../../common/types.js" */

/** @param {string} noise */
export function noiseName(noise) {
  return isDrawn(`noises/${noise}`) ? t(`noise.${noise}`) : noise;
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
