/** The sounds that every game makes. */

import { CHIME, horn, MARIMBA, note, pentatonic, run, WOOD } from "./instruments.js";

/** @import { Synth } from "./synth.js" */

/** A soft blip under the finger. @param {Synth} synth */
export function tap(synth) {
  synth.tone({ hz: [560, 700], ring: 0.1 });
}

/** Two rising notes, like a question. @param {Synth} synth */
export function turn(synth) {
  run(synth, CHIME, [19, 24], { every: 0.13, ring: 0.7 });
}

/**
 * Pegs pass the pointer of a wheel that slows to a stop.
 * @param {Synth} synth
 * @param {{seconds: number}} options
 */
export function spinner(synth, { seconds }) {
  const pegs = Math.min(Math.ceil(seconds * 11), 36);
  for (let peg = 0; peg <= pegs; peg++) {
    const turned = peg / pegs;
    const at = seconds * ((1 - Math.sqrt(1 - 0.97 * turned)) / (1 - Math.sqrt(0.03)));
    synth.tone({
      at,
      wave: "triangle",
      hz: [1500 - 450 * turned, 950 - 300 * turned],
      rise: 0.002,
      ring: 0.05,
    });
  }
}

/**
 * Each hop is a step up the scale. A long walk goes up two octaves and comes down again.
 * @param {Synth} synth
 * @param {{pitch: number}} options
 */
export function hop(synth, { pitch }) {
  const step = 10 - Math.abs(10 - (pitch % 20));
  synth.strike(MARIMBA, { hz: note(pentatonic(step + 3)), ring: 0.32 });
}

/** A shooting star. @param {Synth} synth */
export function star(synth) {
  synth.tone({ hz: [500, 2000], gain: 0.35, vibrato: [14, 50], rise: 0.08, hold: 0.2 });
  run(synth, CHIME, [24, 28, 31, 36], { at: 0.18, every: 0.075, ring: 0.6 });
}

/** Phew: a breath out, and a tune that comes home. @param {Synth} synth */
export function safe(synth) {
  synth.hiss({ hz: [1700, 800], focus: 2, gain: 0.6, rise: 0.08, ring: 0.4 });
  run(synth, MARIMBA, [16, 14, 12], { at: 0.05, every: 0.12, ring: 0.55 });
}

/** One card skims across the table. @param {Synth} synth */
export function deal(synth) {
  synth.hiss({ hz: [3200, 1700], rise: 0.025, ring: 0.1 });
}

/** A card swishes over and lands. @param {Synth} synth */
export function card(synth) {
  synth.hiss({ hz: [700, 2800], focus: 1.5, rise: 0.13, ring: 0.1 });
  synth.strike(WOOD, { at: 0.17, hz: 400, gain: 0.4, ring: 0.09 });
}

/** Ta-da! @param {Synth} synth */
export function prize(synth) {
  for (const key of [11, 19]) synth.strike(MARIMBA, { hz: note(key), ring: 0.25 });
  run(synth, CHIME, [12, 16, 19, 28], { at: 0.15, every: 0.02, ring: 1, gain: 0.8 });
}

/** A friendly "uh-oh". @param {Synth} synth */
export function oops(synth) {
  const kazoo = { wave: /** @type {const} */ ("triangle"), rise: 0.025 };
  synth.tone({ ...kazoo, hz: [note(8), note(9), note(9)], hold: 0.1 });
  synth.tone({
    ...kazoo,
    at: 0.24,
    hz: [note(5), note(5), note(3)],
    vibrato: [6, 30],
    hold: 0.26,
    ring: 0.2,
  });
}

/** A fanfare with bells on. @param {Synth} synth */
export function win(synth) {
  for (const [at, key, hold] of [
    [0, 7, 0.07],
    [0.15, 12, 0.07],
    [0.3, 16, 0.07],
    [0.45, 19, 0.18],
    [0.75, 16, 0.07],
  ]) {
    horn(synth, key, { at, hold });
  }
  for (const key of [0, 12, 16, 19]) horn(synth, key, { at: 0.9, hold: 0.7, gain: 0.55 });
  run(synth, CHIME, [24, 28, 31, 36, 31, 36], { at: 0.9, every: 0.11, ring: 0.9, gain: 0.45 });
}

/** Small voices shout "yay", and hands clap. @param {Synth} synth */
export function cheer(synth) {
  for (const [at, hz] of [
    [0, 392],
    [0.04, 494],
    [0.09, 330],
    [0.12, 587],
  ]) {
    const mouth = [
      [400, 800, 750, 650, 450],
      [2700, 2100, 2200, 2500, 2900],
    ];
    synth.cry({
      at,
      hz: [hz * 0.8, hz * 1.1, hz * 1.12, hz * 1.05, hz * 0.88],
      mouth,
      vibrato: [hz / 70, 25],
      rise: 0.1,
      hold: 0.4,
      ring: 0.35,
    });
  }
  for (let i = 0; i < 12; i++) {
    const at = 0.2 + i * 0.085 + 0.025 * Math.sin(i * 5);
    synth.hiss({
      at,
      hz: 1400 + 400 * Math.sin(i * 2),
      focus: 1.5,
      gain: 3 - i / 6,
      rise: 0.002,
      ring: 0.07,
    });
  }
}

/** Our own lullaby, a line at a time. */
const LULLABY = [
  [16, 19, 19, 21, 16],
  [14, 17, 17, 19, 14],
  [16, 19, 24, 23, 21],
  [19, 17, 16, 14, 12],
];

/**
 * A music box plays one line of the lullaby, over one low note.
 * @param {Synth} synth
 * @param {{pitch: number}} options which line
 */
export function goodnight(synth, { pitch }) {
  const line = pitch % LULLABY.length;
  run(synth, CHIME, LULLABY[line], { every: 0.38, ring: 1, rise: 0.03 });
  synth.strike(MARIMBA, { hz: note([0, -5, -3, 0][line]), gain: 0.5, ring: 1.6, rise: 0.05 });
}

/**
 * Tiptoeing notes creep higher, faster and louder over a quiet drum roll.
 * @param {Synth} synth
 * @param {{seconds: number}} options
 */
export function suspense(synth, { seconds }) {
  const steps = Math.min(Math.ceil(seconds * 6), 16);
  for (let step = 0; step < steps; step++) {
    const part = step / steps;
    const hz = note(Math.round(part * 11) + (step % 2 ? 7 : 0));
    synth.strike(MARIMBA, {
      at: seconds * part * (1.4 - 0.4 * part),
      hz,
      gain: 0.45 + 0.55 * part,
      ring: 0.22,
    });
  }
  synth.hiss({ hz: [500, 1100], flutter: [17, 0.8], gain: 0.7, rise: seconds, ring: 0.12 });
}
