/** Asks the lab about an edition. docs/play/odds.md describes the answer. */

import { ApiError, request } from "../common/api.js";

/** @import { Edition } from "../common/types.js" */
/**
 * @typedef {{share: number, interval: [number, number]}} Share
 * @typedef {{start: number, end: number | null, count: number}} Bar
 * @typedef {{mean: number, p10: number, p50: number, p90: number, p99: number, bars: Bar[]}} Spread
 *
 * @typedef {object} Common
 * @property {number} players
 * @property {number} games
 * @property {number[]} wins
 * @property {number} unfinished
 * @property {Share[]} seats
 * @property {{verdict: "even" | "slight" | "clear" | "unknown", best: number, worst: number}} fairness
 * @property {Spread} turns
 * @property {Spread} minutes
 * @property {Record<string, number>} pace seconds for each kind of step
 * @property {number[]} landings in a game, from space 1
 *
 * @typedef {{game: "wake-daddy", wakes: Spread, star_won: Share}} DaddyFindings
 * @typedef {{game: "tooth-fairy", teeth_lost: Spread, lost_for: Spread}} FairyFindings
 * @typedef {Common & (DaddyFindings | FairyFindings)} Answer
 */

const TRIES = 3;

/**
 * The lab's queue is short, so a busy answer is worth asking again.
 * @param {Edition} edition
 * @param {number} players
 * @returns {Promise<Answer>}
 */
export async function askOdds(edition, players) {
  for (let tries = 1; ; tries++) {
    try {
      return await request("POST", "api/odds", { body: { game: edition.game, edition, players } });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "busy") || tries === TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000 * tries));
    }
  }
}
