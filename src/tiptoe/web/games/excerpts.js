/** For reading an excerpt of an edition from an address. */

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
