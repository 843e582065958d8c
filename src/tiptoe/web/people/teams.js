/** A class plays in teams, one in each seat. */

import { PLAYERS } from "../rules/limits.js";

export const MOST_SEATS = Math.max(...PLAYERS);
export const MOST_IN_A_CLASS = 32;

/**
 * As many teams as can have two children each, and as even as can be.
 * @template T
 * @param {T[]} children
 * @returns {T[][]}
 */
export function teamsOf(children) {
  const length = Math.min(MOST_SEATS, Math.floor(children.length / 2));
  const lots = new Map(children.map((child) => [child, Math.random()]));
  const drawn = [...children].sort((a, b) => Number(lots.get(a)) - Number(lots.get(b)));
  return Array.from({ length }, (_, team) => drawn.filter((_, i) => i % length === team));
}
