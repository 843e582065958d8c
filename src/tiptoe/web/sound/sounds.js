/** What a sound is, and those that every game has. */

import * as recipes from "./recipes.js";
import * as toys from "./toys.js";

/**
 * @typedef {object} SoundOptions
 * @property {boolean} [soft] for a toy, which must not drown the game
 * @property {number} [pitch] which step of a walk a hop is, or which line of the lullaby
 * @property {number} [seconds] how long the spinner or the suspense lasts
 *
 * @typedef {(synth: import("./synth.js").Synth, options: {pitch: number, seconds: number}) => void} Recipe
 * @typedef {Record<string, {recipe: Recipe, decibels: number}>} Sounds
 */

/**
 * Gives each recipe the gain that brings it to its place in the mix. Sounds are equally loud, except that
 * those heard on every turn are quieter and the big moments a little louder. A test measures each of them.
 * @template {string} Name
 * @param {Record<Name, Recipe>} recipes
 * @param {Record<Name, number>} decibels
 * @returns {Sounds}
 */
export function levelled(recipes, decibels) {
  const names = /** @type {Name[]} */ (Object.keys(recipes));
  return Object.fromEntries(names.map((name) => [name, { recipe: recipes[name], decibels: decibels[name] }]));
}

export const COMMON_SOUNDS = levelled(
  { ...recipes, ...toys },
  {
    beep: -19,
    boing: -14,
    click: -12,
    creak: 2,
    giggle: -8,
    rustle: -8,
    shuffle: 0,
    squeak: -17,

    card: -11,
    cheer: -13,
    deal: -12,
    goodnight: -19,
    hop: -14,
    oops: -15,
    prize: -19,
    safe: -14,
    spinner: -14,
    star: -17,
    suspense: -12,
    tap: -18,
    turn: -19,
    win: -14,
  },
);
