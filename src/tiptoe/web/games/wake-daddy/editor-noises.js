/** The board editor's controls that give a space a noise, and a number of presses. */

import { t } from "../../i18n/i18n.js";
import * as limits from "../../rules/limits.js";
import { folded } from "../../rules/typed.js";
import { picture } from "../../ui/art.js";
import { range } from "../../ui/dom.js";
import { noiseName, noisePicture } from "./mats.js";
import { ownNoisePicture, ownNoises } from "./own-noises.js";
import { DRAWN_NOISES } from "./rules/edition.js";

/** @import { ItemControl } from "../manifest.js" */
/** @import { DaddyEdition, TrackSpace } from "./types.js" */

/** @returns {ItemControl<TrackSpace>[]} */
export function noiseControls() {
  const drawn = DRAWN_NOISES.map((value) => ({ value, label: noiseName(value), face: noisePicture(value) }));
  const quiet = { value: "", label: t("editor.noise.none"), face: picture("icons/sound-off") };
  return [
    {
      name: "noises",
      label: t("editor.noise"),
      choices: [quiet, ...drawn],
      read: ({ noise = "" }) => noise,
      write: withNoise,
    },
    {
      name: "presses",
      label: t("editor.presses"),
      choices: range(limits.PRESSES).map((i) => ({ value: i + 1, label: `${i + 1}`, face: `${i + 1}` })),
      read: ({ presses }) => presses,
      write: (space, presses) => ({ ...space, presses }),
    },
    {
      name: "own-noise",
      label: t("editor.noise.own"),
      read: ({ noise = "" }) => (DRAWN_NOISES.includes(noise) ? "" : noise),
      write: (space, text, others) => withNoise(space, noiseCalled(text, others)),
      picture: (noise, edition) => ownNoisePicture(noise, ownNoises(edition)),
    },
  ];
}

/**
 * A letter goes through the noises that start with it, 0 takes the noise away, and + and - count presses.
 * @param {string} key
 * @param {TrackSpace} space
 * @returns {TrackSpace | undefined}
 */
export function typedNoise(key, space) {
  if (key === "0") return withNoise(space, "");
  const step = { "+": 1, "=": 1, "-": -1 }[key];
  if (step && space.presses)
    return { ...space, presses: Math.min(limits.PRESSES, Math.max(1, space.presses + step)) };
  const fitting = DRAWN_NOISES.filter((noise) => noiseName(noise)[0].toLowerCase() === key.toLowerCase());
  if (!fitting.length) return undefined;
  return withNoise(space, fitting[(fitting.indexOf(space.noise ?? "") + 1) % fitting.length]);
}

/**
 * @param {TrackSpace} space
 * @param {string} noise empty for a quiet space
 * @returns {TrackSpace}
 */
function withNoise({ color, presses = 1 }, noise) {
  return noise ? { color, noise, presses } : { color };
}

/**
 * A noise that has a drawing gets it, whether it is typed in English or in the page's language. One that is
 * on the track already keeps its spelling.
 * @param {string} text
 * @param {TrackSpace[]} others
 */
function noiseCalled(text, others) {
  const known = [...DRAWN_NOISES, ...others.flatMap(({ noise }) => noise ?? [])];
  return known.find((noise) => [noise, noiseName(noise)].map(folded).includes(folded(text))) ?? text.trim();
}

/** @param {DaddyEdition} edition */
export function dropSparePictures(edition) {
  const own = ownNoises(edition);
  const used = Object.entries(edition.pictures ?? {}).filter(([noise]) => own.has(folded(noise)));
  if (used.length) edition.pictures = Object.fromEntries(used);
  else delete edition.pictures;
}
