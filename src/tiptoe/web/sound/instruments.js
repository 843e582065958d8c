/** What the recipes share. Tunes are in C major, so that sounds which overlap still agree. */

/** @import { Material, Synth } from "./synth.js" */

/** @type {Material} */
export const WOOD = [
  [1, 1, 1],
  [2.57, 0.4, 0.5],
  [4.2, 0.15, 0.3],
];
/** @type {Material} */
export const MARIMBA = [
  [1, 1, 1],
  [4, 0.22, 0.3],
];
/** @type {Material} */
export const CHIME = [
  [1, 1, 1],
  [2.76, 0.2, 0.45],
];
/** @type {Material} */
export const BELL = [
  [1, 1, 1],
  [1.006, 0.4, 0.9],
  [2.02, 0.4, 0.7],
  [2.71, 0.45, 0.55],
  [4.1, 0.2, 0.3],
];
/** @type {Material} */
export const TIN = [
  [1, 1, 0.8],
  [1.47, 0.8, 1],
  [2.09, 0.7, 0.7],
  [2.95, 0.55, 0.5],
  [4.33, 0.35, 0.35],
];

/**
 * Hertz of the note so many semitones above middle C.
 * @param {number} semitones
 */
export function note(semitones) {
  return 261.63 * 2 ** (semitones / 12);
}

/**
 * Semitones above middle C of a step of the pentatonic scale, in which no two notes clash.
 * @param {number} step
 */
export function pentatonic(step) {
  return 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5];
}

/**
 * Strikes notes one after another.
 * @param {Synth} synth
 * @param {Material} material
 * @param {number[]} semitones
 * @param {{at?: number, every: number, ring: number, rise?: number, gain?: number}} manner
 */
export function run(synth, material, semitones, { at = 0, every, ...shape }) {
  semitones.forEach((pitch, i) => {
    synth.strike(material, { ...shape, at: at + i * every, hz: note(pitch) });
  });
}

/**
 * A brass note: it scoops up to pitch, and brightens as it is blown.
 * @param {Synth} synth
 * @param {number} semitones
 * @param {{at: number, hold: number, gain?: number}} shape
 */
export function horn(synth, semitones, shape) {
  const hz = note(semitones);
  synth.tone({
    ...shape,
    wave: "sawtooth",
    hz: [hz * 0.96, hz, hz, hz, hz, hz, hz],
    muffle: [hz * 2, hz * 7, hz * 6, hz * 5, hz * 3],
    vibrato: [6, shape.hold > 0.25 ? 16 : 0],
    rise: 0.025,
    ring: 0.14,
  });
}
