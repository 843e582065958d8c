/** The bedroom's own toys. */

import { BELL, CHIME, run } from "../../../sound/instruments.js";

/** @import { Synth } from "../../../sound/synth.js" */

/** The moon hums a sleepy tune. @param {Synth} synth */
export function lullaby(synth) {
  run(synth, CHIME, [19, 16, 17, 12], { every: 0.24, ring: 0.7, rise: 0.03 });
}

/** Ding, dong. @param {Synth} synth */
export function doorbell(synth) {
  run(synth, BELL, [21, 17], { every: 0.35, ring: 0.8 });
}
