/** The house at night: the hall clock, a cricket, the sleeper's snore, and a tune that goes on tiptoe. */

import { MARIMBA, WOOD } from "../../../sound/instruments.js";
import { BAR_SECONDS, cricket, tune } from "../../../sound/night.js";

/** @import { Layer } from "../../../sound/night.js" */
/** @import { Synth } from "../../../sound/synth.js" */

const _ = null;
const TUNE = [
  { bass: -3, beats: [9, _, 12, _, 16, 14, 12, _] },
  { bass: -7, beats: [9, _, 12, _, 17, _, _, _] },
  { bass: 0, beats: [16, _, 12, _, 7, 9, 12, _] },
  { bass: -5, beats: [14, _, 11, _, 7, _, _, _] },
  { bass: -3, beats: [9, _, 12, _, 16, 19, 21, _] },
  { bass: -7, beats: [17, _, 16, _, 14, _, 12, _] },
  { bass: -5, beats: [14, _, 7, _, 11, _, 14, _] },
  { bass: 0, beats: [12, _, 7, _, 12, _, _, _] },
];
/** Decibels below the snore that answers a press of the alarm. */
const SNORE = { far: -20, near: -2 };

/** @param {Synth} synth */
function hallClock(synth) {
  for (const swing of [0, 1, 2, 3])
    synth.strike(WOOD, { at: (swing * BAR_SECONDS) / 4, hz: swing % 2 ? 620 : 740, ring: 0.07 });
}

/**
 * @param {number} bar
 * @param {{sound: string, nearness: number} | null} snore from 0 at the far end of the house, to 1 beside the bed
 * @returns {Layer[]}
 */
export function houseAtNight(bar, snore) {
  const layers = [
    { sound: tune(MARIMBA, TUNE, bar), decibels: -33 },
    { sound: hallClock, decibels: -36 },
    { sound: cricket(bar), decibels: -46 },
  ];
  if (!snore) return layers;
  return [...layers, { sound: snore.sound, decibels: SNORE.far + (SNORE.near - SNORE.far) * snore.nearness }];
}
