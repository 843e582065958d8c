/** The bedroom at night: a breeze at the window, a cricket, a far owl, and a music box in waltz time. */

import { CHIME } from "../../../sound/instruments.js";
import { cricket, tune } from "../../../sound/night.js";

/** @import { Night } from "../../../sound/night.js" */
/** @import { Synth } from "../../../sound/synth.js" */

const _ = null;
const TUNE = [
  { bass: 0, beats: [16, 19, 24, 23, _, 19] },
  { bass: -3, beats: [21, _, 16, 12, _, _] },
  { bass: -7, beats: [17, 21, 24, 26, _, 24] },
  { bass: -5, beats: [23, _, 21, 19, _, _] },
  { bass: 0, beats: [16, 19, 24, 28, _, 26] },
  { bass: -7, beats: [24, _, 21, 17, _, 21] },
  { bass: -5, beats: [19, _, 14, 17, 16, 14] },
  { bass: 0, beats: [12, _, _, 24, _, _] },
];
const OWL_EVERY = 11;

/** @param {Synth} synth */
function breeze(synth) {
  synth.hiss({ hz: [380, 620, 420], focus: 1.5, rise: 1.8, hold: 0.6, ring: 4 });
}

/** @param {Synth} synth */
function owl(synth) {
  synth.tone({ at: 0.4, hz: [400, 380], rise: 0.07, hold: 0.12, ring: 0.25 });
  synth.tone({ at: 1.1, hz: [390, 400, 350], rise: 0.09, hold: 0.4, ring: 0.5 });
}

/** @type {Night} */
export function bedroomAtNight(bar) {
  return [
    { sound: tune(CHIME, TUNE, bar), decibels: -33 },
    { sound: breeze, decibels: -30 },
    { sound: cricket(bar), decibels: -46 },
    ...(bar % OWL_EVERY === OWL_EVERY - 1 ? [{ sound: owl, decibels: -36 }] : []),
  ];
}
