/** Teeth, the fairy and the Magic Bed. */

import { BELL, CHIME, MARIMBA, note, pentatonic, run } from "../../../sound/instruments.js";

/** @import { Synth } from "../../../sound/synth.js" */

/** Wibble, wobble. @param {Synth} synth */
export function wobble(synth) {
  synth.tone({
    wave: "triangle",
    hz: [380, 430, 520],
    vibrato: [6.5, 320],
    flutter: [13, 0.6],
    rise: 0.04,
    hold: 0.6,
    ring: 0.15,
  });
}

/** A finger pulled out of a cheek, and a twinkle. @param {Synth} synth */
export function pop(synth) {
  synth.tone({ hz: [260, 700, 1150], rise: 0.004, hold: 0.025, ring: 0.09 });
  synth.hiss({ hz: 1300, gain: 0.6, rise: 0.002, ring: 0.03 });
  synth.strike(CHIME, { at: 0.15, hz: note(31), gain: 0.25, ring: 0.4 });
}

/** There it is! @param {Synth} synth */
export function found(synth) {
  run(synth, MARIMBA, [9, 14, 17], { every: 0.09, ring: 0.3 });
  synth.strike(CHIME, { at: 0.3, hz: note(21), flutter: [8, 0.3], ring: 0.9 });
}

/** Wings flutter down through wind chimes. @param {Synth} synth */
export function fairy(synth) {
  run(synth, CHIME, [36, 31, 33, 28, 31, 26, 28, 24, 31], { every: 0.09, ring: 0.65 });
  synth.hiss({ hz: [4200, 2600], focus: 3, flutter: [21, 0.9], gain: 0.9, rise: 0.25, hold: 0.3, ring: 0.5 });
}

/** A soft floof. @param {Synth} synth */
export function pillow(synth) {
  synth.hiss({ hz: [950, 520, 300], gain: 3, rise: 0.08, ring: 0.45 });
  synth.tone({ at: 0.04, hz: [230, 140], gain: 0.4, rise: 0.04, ring: 0.25 });
}

/** The wand plunges, and magic sweeps up a harp. @param {Synth} synth */
export function wand(synth) {
  synth.tone({ hz: [700, 280], gain: 0.8, rise: 0.02, hold: 0.1 });
  const sweep = Array.from({ length: 12 }, (_, step) => pentatonic(step + 4));
  run(synth, CHIME, sweep, { at: 0.16, every: 0.055, ring: 0.6, gain: 0.7 });
  synth.hiss({ at: 0.16, hz: [1200, 5000], focus: 3, gain: 0.7, rise: 0.55, ring: 0.5 });
}

/** Gold rings out over a warm chord, and glitters. @param {Synth} synth */
export function coin(synth) {
  synth.strike(BELL, { hz: note(24), gain: 0.7, ring: 0.3 });
  synth.strike(BELL, { at: 0.1, hz: note(31), ring: 1.5 });
  for (const key of [0, 7, 16]) {
    synth.tone({ at: 0.1, wave: "triangle", hz: note(key), gain: 0.25, rise: 0.2, hold: 0.3, ring: 1 });
  }
  run(synth, CHIME, [36, 40, 38, 43, 40], { at: 0.42, every: 0.13, ring: 0.45, gain: 0.2 });
}
