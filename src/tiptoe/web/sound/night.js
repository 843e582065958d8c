/** What is heard behind a game: the sounds of a house at night, and now and then a little tune. */

import { note } from "./instruments.js";

/** @import { Mixer } from "./mixer.js" */
/** @import { Recipe } from "./sounds.js" */
/** @import { Material } from "./synth.js" */
/**
 * @typedef {{sound: Recipe | string, decibels: number}} Layer a sound by name is so much louder than usual
 * @typedef {(bar: number) => Layer[]} Night it is asked for each bar just before that is heard
 */

/** One slow breath of someone asleep. */
export const BAR_SECONDS = 3.6;
/** So many bars with no tune come between two with it, so that it does not wear thin. */
const REST = 8;
const LOOK_EVERY_MS = 400;
/** A bar is made this early, in case the page is busy when it is due. */
const AHEAD_SECONDS = 1;

/**
 * A bar of a tune, or of the rest after it.
 * @param {Material} material
 * @param {{bass: number, beats: (number | null)[]}[]} bars in semitones above middle C
 * @param {number} bar
 * @returns {Recipe}
 */
export function tune(material, bars, bar) {
  return (synth) => {
    const { bass, beats } = bars[bar % (bars.length + REST)] ?? {};
    if (bass === undefined || !beats) return;
    synth.tone({ hz: note(bass), wave: "triangle", gain: 0.3, rise: 0.25, hold: 1.2, ring: 3 });
    beats.forEach((pitch, beat) => {
      const at = (beat * BAR_SECONDS) / beats.length;
      if (pitch !== null) synth.strike(material, { at, hz: note(pitch), rise: 0.012, ring: 2.2 });
    });
  };
}

/**
 * A cricket in the garden, which keeps its own time.
 * @param {number} bar
 * @returns {Recipe}
 */
export function cricket(bar) {
  return (synth) => {
    for (let chirp = 0; chirp < (bar * 3) % 5; chirp++) {
      const at = 0.3 * (bar % 4) + 0.55 * chirp;
      synth.tone({ at, hz: 3900, flutter: [32, 1], rise: 0.03, hold: 0.09, ring: 0.08 });
    }
  };
}

/**
 * Keeps a night going until it is stopped.
 * @param {Night} night
 * @param {{context: BaseAudioContext, mixer: Mixer}} output
 * @param {{gentle: boolean}} settings
 * @returns {() => void} stops it
 */
export function playNight(night, { context, mixer }, settings) {
  let [bar, due] = [0, 0];
  const look = () => {
    if (due > context.currentTime + AHEAD_SECONDS) return;
    due = Math.max(due, context.currentTime);
    mixer.playBar(night(bar++), due, settings.gentle);
    due += BAR_SECONDS;
  };
  const timer = setInterval(look, LOOK_EVERY_MS);
  return () => {
    clearInterval(timer);
    mixer.endNight();
  };
}
