/** A spare part has no table, so it draws its own chances. */

/** @typedef {Record<string, number>} Odds each outcome with its whole-number weight, as in the rules */

const VALUES = 2 ** 32;

/** @param {number} count */
export function randomBelow(count) {
  // The last, incomplete run of values would favour the low numbers.
  const fair = VALUES - (VALUES % count);
  for (;;) {
    const [value] = crypto.getRandomValues(new Uint32Array(1));
    if (value < fair) return value % count;
  }
}

/** @param {Odds} odds */
export function draw(odds) {
  const lots = Object.entries(odds).flatMap(([outcome, weight]) => Array(weight).fill(outcome));
  return /** @type {string} */ (lots[randomBelow(lots.length)]);
}
