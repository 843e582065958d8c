/** Daddy and his alarm clock. */

import { BELL, CHIME, note, pentatonic, run, WOOD } from "../../../sound/instruments.js";

/** @import { Synth } from "../../../sound/synth.js" */

/** The clock's big button: ker-chunk. @param {Synth} synth */
export function press(synth) {
  synth.hiss({ hz: 2000, gain: 0.8, rise: 0.002, ring: 0.03 });
  synth.strike(WOOD, { hz: 620, gain: 0.6, ring: 0.07 });
  synth.strike(WOOD, { at: 0.06, hz: 310, ring: 0.18 });
}

/** A rattle on the way in, and a whistle on the way out. @param {Synth} synth */
export function snore(synth) {
  const breathIn = { rise: 0.4, hold: 0.3, ring: 0.25 };
  synth.cry({
    ...breathIn,
    hz: [30, 38, 44],
    mouth: [
      [330, 520],
      [750, 1050],
    ],
    focus: 4,
    gain: 3,
  });
  synth.hiss({ ...breathIn, hz: [450, 800], focus: 2, flutter: [36, 1], gain: 0.9 });
  const breathOut = { at: 1, rise: 0.15, hold: 0.3, ring: 0.45 };
  synth.tone({ ...breathOut, hz: [1250, 1050, 720], vibrato: [7, 25], gain: 0.07 });
  synth.hiss({ ...breathOut, hz: [1500, 800], focus: 2, gain: 0.35 });
}

/** The sheets rustle, and Daddy mumbles "hm-hmm?" @param {Synth} synth */
export function stir(synth) {
  synth.hiss({ hz: [1100, 1900, 900], flutter: [9, 0.7], gain: 0.14, rise: 0.15, hold: 0.3, ring: 0.3 });
  const hum = { mouth: [[300, 420, 300], 1000], focus: 3, rise: 0.05 };
  synth.cry({ ...hum, at: 0.08, hz: [135, 145, 118], hold: 0.1 });
  synth.cry({ ...hum, at: 0.36, hz: [120, 125, 150, 200], hold: 0.22, ring: 0.15 });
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

/** A long "aaah-ooh", and two smacks of the lips. @param {Synth} synth */
export function yawn(synth) {
  const breath = { rise: 0.35, hold: 0.75, ring: 0.4 };
  const mouth = [
    [400, 720, 800, 680, 480, 320],
    [900, 1200, 1250, 1050, 850, 700],
  ];
  synth.cry({ ...breath, hz: [150, 225, 250, 205, 150, 105], mouth, vibrato: [5, 20] });
  synth.hiss({ ...breath, hz: [900, 1400, 700], focus: 2, gain: 0.25 });
  for (const at of [1.5, 1.68])
    synth.cry({ at, hz: [140, 115], mouth: [[350, 650], 1300], gain: 0.5, rise: 0.02 });
}

/** Little feet patter away and flop into bed. @param {Synth} synth */
export function scamper(synth) {
  for (let step = 0; step < 11; step++) {
    const hz = note(pentatonic(12 - Math.floor(step / 2) - 2 * (step % 2)));
    synth.strike(WOOD, { at: step * 0.07, hz, ring: 0.1 });
  }
  synth.tone({ at: 0.83, wave: "triangle", hz: [330, 180, 250], ring: 0.35 });
}
