/** What the lab says of an edition. docs/play/odds.md describes it. */

/**
 * @typedef {{share: number, interval: [number, number]}} Share
 * @typedef {{start: number, end: number | null, count: number}} Bar
 * @typedef {{mean: number, p10: number, p50: number, p90: number, p99: number, bars: Bar[]}} Spread
 *
 * @typedef {object} Answer with the game's own findings besides
 * @property {string} game
 * @property {number} players
 * @property {boolean} together
 * @property {Spread} [helped] in Together, the turns taken for another player
 * @property {[number, number][]} ends_within at each minute where it grows, the share of games that are over
 * @property {number} games
 * @property {number[]} wins
 * @property {number} unfinished
 * @property {Share[]} seats
 * @property {{verdict: "even" | "slight" | "clear" | "unknown", best: number, worst: number}} fairness
 * @property {Spread} turns
 * @property {Spread} minutes
 * @property {Record<string, number>} pace seconds for each kind of step
 * @property {number[]} landings in a game, from space 1
 */

export {};
