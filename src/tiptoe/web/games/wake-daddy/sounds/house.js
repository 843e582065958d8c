/** The house's own toys, and the feast. */

import { run, TIN, WOOD } from "../../../sound/instruments.js";

/** @import { Synth } from "../../../sound/synth.js" */

/** A foot on a soft mat. @param {Synth} synth */
export function pad(synth) {
  synth.tone({ hz: [420, 300, 360], rise: 0.02, ring: 0.25 });
}

/** A tower of blocks falls. @param {Synth} synth */
export function clack(synth) {
  for (const [at, hz] of [
    [0, 900],
    [0.12, 700],
    [0.2, 1050],
    [0.33, 620],
    [0.39, 800],
  ])
    synth.strike(WOOD, { at, hz, ring: 0.09 });
}

/** A spoon on two cups. @param {Synth} synth */
export function clink(synth) {
  run(synth, TIN, [31, 34], { every: 0.16, ring: 0.3 });
}

/** The kettle. @param {Synth} synth */
export function whistle(synth) {
  synth.tone({ hz: [1300, 1800, 1900], vibrato: [9, 20], rise: 0.2, hold: 0.3, ring: 0.15 });
  synth.hiss({ hz: 2600, gain: 0.5, rise: 0.15, hold: 0.3 });
}

/** Tick, tock. @param {Synth} synth */
export function tick(synth) {
  for (const beat of [0, 1, 2, 3])
    synth.strike(WOOD, { at: beat * 0.19, hz: beat % 2 ? 850 : 1200, ring: 0.05 });
}

/** The refrigerator shivers. @param {Synth} synth */
export function hum(synth) {
  synth.tone({
    wave: "sawtooth",
    hz: 110,
    muffle: 700,
    flutter: [22, 0.8],
    rise: 0.05,
    hold: 0.4,
    ring: 0.2,
  });
}

/** "Ah, ah, choo!" @param {Synth} synth */
export function sneeze(synth) {
  synth.cry({ hz: [170, 260], mouth: [750, 1200], rise: 0.12, hold: 0.1, ring: 0.05 });
  synth.hiss({ at: 0.32, hz: [3000, 1400], gain: 0.7, rise: 0.02, ring: 0.2 });
  synth.cry({ at: 0.4, hz: [260, 150], mouth: [330, 800], rise: 0.03, ring: 0.3 });
}

/** Three bites. @param {Synth} synth */
export function munch(synth) {
  for (const bite of [0, 1, 2])
    synth.hiss({ at: bite * 0.2, hz: [1400, 700], flutter: [60, 0.9], rise: 0.01, hold: 0.05, ring: 0.08 });
}
