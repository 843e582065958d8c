/** Every sound by name. */

import { DECIBELS } from "./levels.js";
import * as animals from "./recipes/animals.js";
import * as noises from "./recipes/noises.js";
import * as table from "./recipes/table.js";
import * as toothFairy from "./recipes/tooth-fairy.js";
import * as wakeDaddy from "./recipes/wake-daddy.js";

/**
 * @typedef {object} Options
 * @property {number} [pitch] which step of a walk a hop is
 * @property {number} [seconds] how long the spinner or the suspense lasts
 *
 * @typedef {(synth: import("./synth.js").Synth, options: Required<Options>) => void} Recipe
 */

/** @type {Map<string, Recipe>} */
export const RECIPES = new Map(
  Object.entries({ ...animals, ...noises, ...table, ...toothFairy, ...wakeDaddy }),
);

/**
 * An edition may name any noise it likes: one that is not known here is a clatter.
 * @param {string} name
 */
export function soundNamed(name) {
  const recipe = RECIPES.get(name);
  return recipe ? { recipe, decibels: DECIBELS[name] } : { recipe: noises.noise, decibels: DECIBELS.noise };
}
