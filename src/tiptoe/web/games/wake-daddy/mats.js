/** The mats, each in its colour's shape, and the picture cards. They share each noise's drawing. */

import { t } from "../../i18n/i18n.js";
import { numeral } from "../../stage/wheel.js";
import { isDrawn, picture } from "../../ui/art.js";
import { div } from "../../ui/dom.js";
import { ownNoisePicture } from "./own-noises.js";

/** @import { OwnNoises } from "./own-noises.js" */
/** @import { TrackSpace } from "./types.js" */

/** @param {string} noise */
export function noiseName(noise) {
  return isDrawn(`noises/${noise}`) ? t(`noise.${noise}`) : noise;
}

/**
 * An edition may name any noise it likes: one that has no drawing is a clatter, until someone records it.
 * @param {string} noise
 */
export function noiseSound(noise) {
  return isDrawn(`noises/${noise}`) ? noise : `noise:${noise.toLowerCase()}`;
}

/**
 * @param {string} noise
 * @param {OwnNoises} [own] the edition's
 */
export function noisePicture(noise, own) {
  return isDrawn(`noises/${noise}`) ? picture(`noises/${noise}+rim`, "noise") : ownNoisePicture(noise, own);
}

/**
 * Its `em` must be its width, which `place` sees to.
 * @param {TrackSpace} space
 * @param {OwnNoises} [own]
 */
export function mat({ color, noise, presses = 0 }, own) {
  const rug = picture(`wake-daddy/mat-${color}`, "mat-rug");
  if (!noise) return div("mat thing", rug);
  return div(
    "mat thing noisy",
    rug,
    noisePicture(noise, own),
    numeral(presses),
    picture("icons/tick", "safe-mark"),
  );
}

/**
 * @param {string} noise
 * @param {OwnNoises} [own]
 */
export function card(noise, own) {
  return div("noise-card", noisePicture(noise, own));
}
