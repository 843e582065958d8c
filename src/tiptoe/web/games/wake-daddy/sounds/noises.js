/** The things that a child may trip over in the night. */

import { BELL, CHIME, horn, note, TIN, WOOD } from "../../../sound/instruments.js";

/** @import { Material, Synth } from "../../../sound/synth.js" */

/** Each bounce is sooner and softer than the last. @param {Synth} synth */
export function ball(synth) {
  for (let i = 0, at = 0; i < 7; at += 0.33 * 0.72 ** i, i++) {
    const gain = 0.8 ** i;
    synth.tone({ at, gain, wave: "triangle", hz: [200, 330, 400], ring: 0.24 });
    synth.tone({ at, gain: gain * 0.2, hz: 930, ring: 0.16 });
    synth.hiss({ at, gain, hz: 600, ring: 0.04 });
  }
}

/** Wheels rumble over floorboards, squeak, and meet the wall. @param {Synth} synth */
export function skates(synth) {
  synth.hiss({
    hz: [320, 620, 800, 520],
    focus: 2,
    gain: 3,
    flutter: [27, 0.7],
    rise: 0.15,
    hold: 0.65,
    ring: 0.25,
  });
  for (const at of [0.12, 0.19, 0.4, 0.46, 0.64, 0.69])
    synth.strike(WOOD, { at, hz: 720, gain: 0.25, ring: 0.05 });
  for (const at of [0.25, 0.52])
    synth.tone({ at, hz: [1700, 2200, 2000], gain: 0.1, rise: 0.03, hold: 0.05 });
  synth.strike(WOOD, { at: 0.93, hz: 240, gain: 0.8, ring: 0.25 });
}

/** Rat-a-tat-tat, boom. @param {Synth} synth */
export function drum(synth) {
  for (const [at, gain] of [
    [0, 1],
    [0.13, 0.6],
    [0.22, 0.7],
    [0.35, 1],
  ]) {
    synth.tone({ at, gain: gain * 0.7, wave: "triangle", hz: [300, 200], ring: 0.16 });
    synth.hiss({ at, gain, hz: 2400, focus: 0.6, ring: 0.2 });
  }
  synth.tone({ at: 0.6, gain: 1.2, wave: "triangle", hz: [230, 130, 105], ring: 0.6 });
  synth.hiss({ at: 0.6, gain: 2, hz: 380, ring: 0.25 });
}

/** Rubber squeaks, then the air blows out in a raspberry: funnier than a bang. @param {Synth} synth */
export function balloon(synth) {
  synth.cry({
    hz: [700, 950, 880, 1350],
    mouth: [1300, 2400],
    focus: 2,
    vibrato: [31, 60],
    gain: 0.6,
    rise: 0.04,
    hold: 0.22,
  });
  const airOut = { at: 0.34, rise: 0.03, hold: 0.65, ring: 0.12 };
  synth.cry({
    ...airOut,
    hz: [85, 120, 105, 170, 150, 420],
    mouth: [[500, 700, 1200], 1700],
    focus: 2,
    vibrato: [13, 170],
    flutter: [29, 0.8],
    gain: 1.1,
  });
  synth.hiss({ ...airOut, hz: [1500, 3000], gain: 0.2 });
}

/** Ring-ring: a hammer shaking between two gongs. @param {Synth} synth */
export function phone(synth) {
  for (const at of [0, 0.6]) {
    for (const hz of [1046, 1318])
      synth.strike(CHIME, { at, hz, flutter: [19, 0.95], hold: 0.36, ring: 0.25 });
  }
}

/** @type {Material} Stiff strings stretch their overtones a little. */
const STRING = [
  [1, 1, 1],
  [2.003, 0.6, 0.75],
  [3.01, 0.3, 0.55],
  [4.02, 0.2, 0.4],
  [5.04, 0.1, 0.3],
];

/** Feet run down the keys and land on a chord. @param {Synth} synth */
export function piano(synth) {
  for (const [at, key] of [
    [0, 19],
    [0.11, 16],
    [0.22, 14],
    [0.33, 11],
    [0.48, 0],
    [0.485, 4],
    [0.49, 12],
  ]) {
    synth.strike(STRING, { at, hz: note(key), ring: Math.min(1.3, 1.42 - at) });
  }
}

/** The dial whistles through static and finds a dance tune. @param {Synth} synth */
export function radio(synth) {
  synth.hiss({ hz: [1500, 2600, 1800], gain: 0.7, flutter: [17, 0.7], rise: 0.03, hold: 0.3 });
  synth.tone({ hz: [2000, 700, 1500, 500], gain: 0.15, rise: 0.04, hold: 0.28 });
  for (const [at, key] of [
    [0.42, 12],
    [0.58, 16],
    [0.68, 19],
    [0.84, 21],
    [0.94, 19],
    [1.1, 24],
  ]) {
    synth.cry({ at, wave: "square", hz: note(key), mouth: [1300], focus: 1, gain: 0.5, hold: 0.07 });
  }
  for (const [at, key] of [
    [0.42, -12],
    [0.68, -5],
    [0.94, -5],
    [1.1, -12],
  ]) {
    synth.cry({ at, hz: note(key), mouth: [700], focus: 1, gain: 0.6, hold: 0.06 });
  }
}

/** A little door clicks, and two wooden pipes call twice. @param {Synth} synth */
export function cuckoo(synth) {
  synth.strike(WOOD, { hz: 1100, gain: 0.4, ring: 0.05 });
  for (const [at, key, hold] of [
    [0.08, 19, 0.08],
    [0.3, 16, 0.16],
    [0.72, 19, 0.08],
    [0.94, 16, 0.18],
  ]) {
    const hz = note(key);
    synth.tone({ at, hold, wave: "triangle", hz: [hz * 0.97, hz, hz, hz * 0.985], rise: 0.025 });
    synth.hiss({ at, hold, hz: hz * 2, focus: 4, gain: 0.4 });
  }
}

/** A handbell swings to and fro. @param {Synth} synth */
export function bell(synth) {
  for (const [at, gain] of [
    [0, 1],
    [0.19, 0.6],
    [0.38, 0.9],
  ]) {
    synth.strike(BELL, { at, gain, hz: note(21), ring: 1.42 - at });
  }
}

/** Toot-toot-toot-tooo. @param {Synth} synth */
export function trumpet(synth) {
  for (const [at, key, hold] of [
    [0, 7, 0.07],
    [0.16, 7, 0.04],
    [0.28, 7, 0.04],
    [0.42, 12, 0.45],
  ]) {
    horn(synth, key, { at, hold });
  }
}

/** @type {Material} */
const CHINA = [
  [1, 1, 1],
  [2.32, 0.5, 0.6],
];

/** It rocks faster and faster, falls, and tinkles into pieces. @param {Synth} synth */
export function vase(synth) {
  [0, 0.17, 0.3, 0.39].forEach((at, i) => {
    synth.strike(CHINA, { at, hz: i % 2 ? 690 : 620, gain: 0.6, ring: 0.16 });
  });
  synth.hiss({ at: 0.58, hz: [3400, 2400], gain: 1.1, ring: 0.35 });
  for (const [at, hz] of [
    [0.58, 1480],
    [0.6, 2210],
    [0.66, 1870],
    [0.73, 2930],
    [0.82, 2480],
    [0.95, 3170],
    [1.06, 2650],
  ]) {
    synth.strike(CHINA, { at, hz, gain: 1.15 - at, ring: 0.28 });
  }
}

/** Three pans clang down, and a lid spins to rest. @param {Synth} synth */
export function pans(synth) {
  for (const [at, hz] of [
    [0, 410],
    [0.17, 587],
    [0.38, 331],
  ]) {
    synth.strike(TIN, { at, hz, ring: 0.7 });
    synth.hiss({ at, hz: 2200, gain: 2, ring: 0.07 });
  }
  synth.strike(TIN, { at: 0.6, hz: 742, gain: 0.45, flutter: [15, 1], hold: 0.3, ring: 0.45 });
}

/** Toy bricks tumble: the sound of any noise that has none of its own. @param {Synth} synth */
export function noise(synth) {
  for (const [at, hz] of [
    [0, 520],
    [0.09, 780],
    [0.2, 430],
    [0.27, 660],
    [0.41, 350],
    [0.5, 590],
    [0.56, 470],
  ]) {
    synth.strike(WOOD, { at, hz, gain: 1 - at, ring: 0.16 });
    synth.hiss({ at, hz: hz * 3, gain: 1 - at, ring: 0.04 });
  }
}
