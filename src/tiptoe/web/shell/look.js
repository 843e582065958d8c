/** A game's look away from any table: the one in the address, as a kit's code has it, or the last one set up. */

import { recall } from "../ui/storage.js";

/** @import { Look } from "../types.js" */

const PREFIX = "look.";

/**
 * @param {string} game
 * @returns {Look}
 */
export function lookFor(game) {
  const asked = askedLook(game);
  return Object.keys(asked).length ? asked : recall(`set-up.look.${game}`, {});
}

/**
 * @param {string} game
 * @returns {Look}
 */
export function askedLook(game) {
  const query = new URLSearchParams(location.search);
  const entries = [...query].filter(([key]) => query.get("game") === game && key.startsWith(PREFIX));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(PREFIX.length), value]));
}

/**
 * A look as an address has it.
 * @param {Look} look
 */
export function lookFields(look) {
  return Object.fromEntries(Object.entries(look).map(([key, value]) => [PREFIX + key, value]));
}
