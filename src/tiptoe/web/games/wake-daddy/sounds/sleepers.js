/** Each sleeper's snore, mumble and yawn. Daddy's have the plain names. */

/** @import { Recipe } from "../../../sound/sounds.js" */
/** @import { Synth } from "../../../sound/synth.js" */
/**
 * @typedef {object} Throat
 * @property {number} pitch beside Daddy's
 * @property {number} mouth how high it resonates, beside Daddy's
 * @property {[number, number]} quaver its rate, and its depth in cents
 */

/** @type {Record<string, Throat>} */
const THROATS = {
  daddy: { pitch: 1, mouth: 1, quaver: [5, 20] },
  mommy: { pitch: 1.75, mouth: 1.2, quaver: [5, 15] },
  grandma: { pitch: 2.2, mouth: 1.3, quaver: [7, 90] },
  grandpa: { pitch: 0.82, mouth: 0.92, quaver: [6, 80] },
  bear: { pitch: 0.45, mouth: 0.75, quaver: [22, 120] },
};

/**
 * @param {number} ratio
 * @param {number[]} hertz
 */
const times = (ratio, hertz) => hertz.map((hz) => hz * ratio);

/** A rattle on the way in, and a whistle on the way out. @param {Synth} synth */
function rattle(synth) {
  const breathIn = { rise: 0.4, hold: 0.3, ring: 0.25 };
  const mouth = [
    [330, 520],
    [750, 1050],
  ];
  synth.cry({ ...breathIn, hz: [30, 38, 44], mouth, focus: 4, gain: 3 });
  synth.hiss({ ...breathIn, hz: [450, 800], focus: 2, flutter: [36, 1], gain: 0.9 });
  const breathOut = { at: 1, rise: 0.15, hold: 0.3, ring: 0.45 };
  synth.tone({ ...breathOut, hz: [1250, 1050, 720], vibrato: [7, 25], gain: 0.07 });
  synth.hiss({ ...breathOut, hz: [1500, 800], focus: 2, gain: 0.35 });
}

/** A soft purr, and a puff: "pfoo". @param {Synth} synth */
function purr(synth) {
  const breathIn = { rise: 0.35, hold: 0.2, ring: 0.2 };
  synth.cry({ ...breathIn, hz: [170, 215], mouth: [[420, 600], 1500], flutter: [26, 1], gain: 0.8 });
  synth.hiss({ at: 0.9, hz: 900, rise: 0.02, ring: 0.06, gain: 0.5 });
  synth.hiss({ at: 0.95, hz: [2200, 1100], focus: 4, rise: 0.1, hold: 0.25, ring: 0.45, gain: 0.8 });
}

/** A dainty snort, and "mi-mi-mi-mi". @param {Synth} synth */
function twitter(synth) {
  synth.cry({ hz: [60, 85], mouth: [[600, 900], 1700], rise: 0.25, hold: 0.12, ring: 0.12, gain: 2 });
  for (const [i, hz] of [560, 520, 480, 440, 400].entries())
    synth.cry({ at: 0.7 + i * 0.17, hz: [hz, hz * 0.94], mouth: [450, 2500], rise: 0.04, gain: 0.5 });
}

/** Three honks, and lips that flap. @param {Synth} synth */
function honk(synth) {
  for (const [i, hold] of [0.02, 0.02, 0.25].entries()) {
    const hz = times(1 + i / 6, [62, 78]);
    synth.cry({ at: i * 0.22, hz, mouth: [[520, 700], 1150], rise: 0.06, hold, gain: 2 });
  }
  const breathOut = { at: 1.05, rise: 0.08, hold: 0.35, ring: 0.35 };
  synth.cry({ ...breathOut, hz: [115, 80], mouth: [[420, 300], 800], flutter: [15, 1], gain: 1.4 });
}

/** A rumble from the back of a cave, and a contented "hrrm". @param {Synth} synth */
function rumble(synth) {
  const breathIn = { rise: 0.5, hold: 0.35, ring: 0.2 };
  synth.cry({ ...breathIn, hz: [19, 27], mouth: [[240, 380], 620], focus: 6, gain: 5 });
  const breathOut = { at: 1.15, rise: 0.15, hold: 0.3, ring: 0.45 };
  synth.cry({ ...breathOut, hz: [88, 70, 52], mouth: [[400, 260], 650], flutter: [24, 0.7], gain: 1.2 });
}

/**
 * The sheets rustle, and the sleeper mumbles "hm-hmm?"
 * @param {Throat} throat
 * @returns {Recipe}
 */
function stir({ pitch, mouth, quaver }) {
  return (synth) => {
    synth.hiss({ hz: [1100, 1900, 900], flutter: [9, 0.7], gain: 0.14, rise: 0.15, hold: 0.3, ring: 0.3 });
    const hum = {
      mouth: [times(mouth, [300, 420, 300]), 1000 * mouth],
      focus: 3,
      rise: 0.05,
      vibrato: quaver,
    };
    synth.cry({ ...hum, at: 0.08, hz: times(pitch, [135, 145, 118]), hold: 0.1 });
    synth.cry({ ...hum, at: 0.36, hz: times(pitch, [120, 125, 150, 200]), hold: 0.22, ring: 0.15 });
  };
}

/**
 * A long "aaah-ooh", and two smacks of the lips.
 * @param {Throat} throat
 * @returns {Recipe}
 */
function yawn({ pitch, mouth, quaver }) {
  return (synth) => {
    const breath = { rise: 0.35, hold: 0.75, ring: 0.4 };
    const vowels = [
      times(mouth, [400, 720, 800, 680, 480, 320]),
      times(mouth, [900, 1200, 1250, 1050, 850, 700]),
    ];
    synth.cry({
      ...breath,
      hz: times(pitch, [150, 225, 250, 205, 150, 105]),
      mouth: vowels,
      vibrato: quaver,
    });
    synth.hiss({ ...breath, hz: [900, 1400, 700], focus: 2, gain: 0.25 });
    for (const at of [1.5, 1.68])
      synth.cry({ at, hz: times(pitch, [140, 115]), mouth: [[350, 650], 1300], gain: 0.5, rise: 0.02 });
  };
}

export const VOICES = {
  snore: rattle,
  stir: stir(THROATS.daddy),
  yawn: yawn(THROATS.daddy),
  "snore-mommy": purr,
  "stir-mommy": stir(THROATS.mommy),
  "yawn-mommy": yawn(THROATS.mommy),
  "snore-grandma": twitter,
  "stir-grandma": stir(THROATS.grandma),
  "yawn-grandma": yawn(THROATS.grandma),
  "snore-grandpa": honk,
  "stir-grandpa": stir(THROATS.grandpa),
  "yawn-grandpa": yawn(THROATS.grandpa),
  "snore-bear": rumble,
  "stir-bear": stir(THROATS.bear),
  "yawn-bear": yawn(THROATS.bear),
};
