/** The sounds of toys that any board may have. */

import { note, WOOD } from "./instruments.js";

/** @import { Synth } from "./synth.js" */

/** "Hee-hee-hee", tumbling down. @param {Synth} synth */
export function giggle(synth) {
  for (const [i, hz] of [640, 600, 560, 500].entries()) {
    synth.cry({
      at: i * 0.12,
      hz: [hz, hz * 1.12, hz * 0.95],
      mouth: [520, 2700],
      rise: 0.02,
      hold: 0.03,
      ring: 0.08,
    });
  }
}

/** A robot is pleased to meet you. @param {Synth} synth */
export function beep(synth) {
  for (const [i, key] of [19, 12, 24].entries()) {
    synth.tone({ at: i * 0.11, wave: "square", hz: note(key), muffle: 2200, hold: 0.06, ring: 0.04 });
  }
}

/** A light switch. @param {Synth} synth */
export function click(synth) {
  synth.strike(WOOD, { hz: 1500, ring: 0.04 });
  synth.strike(WOOD, { at: 0.08, hz: 1000, ring: 0.05 });
}

/** A squeezed toy breathes out, and in. @param {Synth} synth */
export function squeak(synth) {
  synth.tone({ wave: "triangle", hz: [1100, 1700, 1500], rise: 0.03, hold: 0.1, ring: 0.05 });
  synth.tone({ at: 0.24, wave: "triangle", hz: [1600, 1050], gain: 0.6, rise: 0.03, hold: 0.06, ring: 0.08 });
}

/** A spring. @param {Synth} synth */
export function boing(synth) {
  synth.tone({ wave: "triangle", hz: [220, 420, 480], vibrato: [15, 300], hold: 0.1, ring: 0.6 });
}

/** A slow hinge. @param {Synth} synth */
export function creak(synth) {
  synth.cry({ hz: [45, 70, 110, 90], mouth: [[700, 1300], 2100], focus: 8, rise: 0.06, hold: 0.35 });
}

/** Leaves, sheets or a breeze. @param {Synth} synth */
export function rustle(synth) {
  synth.hiss({ hz: [1800, 3200, 1500], flutter: [13, 0.6], rise: 0.12, hold: 0.15, ring: 0.3 });
}

/** To and fro, like slippers or a brush. @param {Synth} synth */
export function shuffle(synth) {
  for (const stroke of [0, 1, 2, 3])
    synth.hiss({ at: stroke * 0.13, hz: stroke % 2 ? 1500 : 2400, focus: 2, rise: 0.04, ring: 0.08 });
}
