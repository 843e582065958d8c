/** The noises that have throats. */

/** @import { Synth } from "../../../sound/synth.js" */

/** Two nasal quacks, each falling as the bill closes. @param {Synth} synth */
export function duck(synth) {
  for (const [at, hz, hold] of [
    [0, 270, 0.11],
    [0.27, 250, 0.17],
  ]) {
    const mouth = [[650, 1150, 1050, 800], [1400, 1900, 1750, 1400], 2700];
    synth.cry({
      at,
      hz: [hz, hz * 1.08, hz * 0.95, hz * 0.74],
      mouth,
      flutter: [62, 0.6],
      rise: 0.02,
      hold,
      ring: 0.08,
    });
  }
}

/** The mouth opens and closes through "mee-ah-ow". @param {Synth} synth */
export function cat(synth) {
  synth.cry({
    hz: [520, 720, 790, 760, 690, 590, 450],
    mouth: [
      [500, 750, 1400, 1450, 1100, 750, 520],
      [2500, 2900, 2400, 2100, 1700, 1250, 1000],
    ],
    focus: 3.5,
    vibrato: [7, 18],
    rise: 0.12,
    hold: 0.5,
    ring: 0.25,
  });
}

/** A squawk and a cheeky whistle. @param {Synth} synth */
export function parrot(synth) {
  const mouth = [
    [1100, 1600, 1300],
    [2300, 2900, 2400],
  ];
  synth.cry({
    hz: [560, 930, 860, 640],
    mouth,
    vibrato: [75, 230],
    flutter: [43, 0.6],
    rise: 0.03,
    hold: 0.24,
  });
  synth.tone({ at: 0.46, hz: [1000, 1500, 2400], gain: 0.2, rise: 0.04, hold: 0.1, ring: 0.05 });
  synth.tone({ at: 0.72, hz: [1100, 2100, 1600, 950], gain: 0.2, rise: 0.04, hold: 0.28 });
}

/** Woof, woof. @param {Synth} synth */
export function dog(synth) {
  for (const [at, hz] of [
    [0, 290],
    [0.34, 260],
  ]) {
    const bark = { at, rise: 0.025, hold: 0.07, ring: 0.16 };
    const mouth = [
      [380, 760, 620, 360],
      [850, 1350, 1100, 750],
    ];
    synth.cry({ ...bark, hz: [hz * 0.8, hz * 1.35, hz, hz * 0.58], mouth, focus: 3, vibrato: [85, 140] });
    synth.hiss({ ...bark, hz: [600, 1200, 900, 500], focus: 1.6, gain: 0.9 });
  }
}
