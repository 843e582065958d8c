/** An edition's limits, as in games/limits.py. */

export const MOST = { spaces: 120, sectors: 24, cards: 200, teeth: 8, presses: 9, alarm: 100 };

/**
 * @param {string[]} texts
 * @param {number} least
 * @param {number} most
 * @returns {number[] | null} null unless each is a whole number within the limits
 */
export function numbersWithin(texts, least, most) {
  const values = texts.map((text) => (/^\d+$/.test(text) ? Number(text) : Number.NaN));
  return values.every((value) => value >= least && value <= most) ? values : null;
}
