/** The alarm clock, and the run back to bed. */

import { BELL, CHIME, note, pentatonic, run, WOOD } from "../../../sound/instruments.js";

/** @import { Synth } from "../../../sound/synth.js" */

/** The clock's big button: ker-chunk. @param {Synth} synth */
export function press(synth) {
  synth.hiss({ hz: 2000, gain: 0.8, rise: 0.002, ring: 0.03 });
  synth.strike(WOOD, { hz: 620, gain: 0.6, ring: 0.07 });
  synth.strike(WOOD, { at: 0.06, hz: 310, ring: 0.18 });
}

/** A tinny bell, a slide whistle and a bedspring. In Gentle the clock is a music box. @param {Synth} synth */
export function alarm(synth) {
  if (synth.gentle) {
    run(synth, CHIME, [12, 16, 19, 16, 19, 24], { every: 0.22, ring: 0.9, rise: 0.12, gain: 0.6 });
    return;
  }
  synth.strike(BELL, { hz: note(26), flutter: [14, 0.85], gain: 0.5, rise: 0.05, hold: 0.5, ring: 0.4 });
  synth.tone({ at: 0.2, hz: [380, 620, 1400], gain: 0.5, rise: 0.05, hold: 0.2, ring: 0.06 });
  const spring = { at: 0.5, hz: [130, 240, 290, 310, 320], hold: 0.2, ring: 1.2 };
  synth.tone({ ...spring, wave: "triangle", vibrato: [11, 330], gain: 0.8 });
  synth.cry({ ...spring, mouth: [[450, 900, 1600, 2100]], vibrato: [11, 330], gain: 1.6 });
}

/** Little feet patter away and flop into bed. @param {Synth} synth */
export function scamper(synth) {
  for (let step = 0; step < 11; step++) {
    const hz = note(pentatonic(12 - Math.floor(step / 2) - 2 * (step % 2)));
    synth.strike(WOOD, { at: step * 0.07, hz, ring: 0.1 });
  }
  synth.tone({ at: 0.83, wave: "triangle", hz: [330, 180, 250], ring: 0.35 });
}
