/**
 * The workings of an edition: all that its spinner, alarm and cards need to know. They travel in the
 * address's fragment, so that a printed code or a bookmark works on a phone that has never seen the edition.
 */

/** @import { Edition, GameName } from "../common/types.js" */
/** @import { Sector } from "../table/wheel.js" */
/**
 * @typedef {object} Workings
 * @property {Sector[]} spinner
 * @property {number[]} alarm the least and the most presses that wake Daddy, if he is in the game
 * @property {number[]} deck how many cards there are of each sort, if any, in the order of CARDS
 */

export const CARDS = ["comes-out", "fairy", "courage", "lost", "no-luck"];
const SECTORS = ["red", "yellow", "green", "blue", "orange", "star"];
/** As in games/limits.py. */
const MOST = { sectors: 24, spin: 120, presses: 100, cards: 200 };

/** @param {Edition} edition */
export function fragmentOf(edition) {
  if (edition.game === "tooth-fairy") {
    return `spinner=${edition.spinner}&deck=${CARDS.map((card) => edition.deck[card] ?? 0)}`;
  }
  return `spinner=${edition.spinner}&alarm=${edition.alarm.min_presses}-${edition.alarm.max_presses}`;
}

/**
 * @param {GameName} game
 * @param {string} fragment
 * @returns {Workings | null} null if it is cut short, or past an edition's limits
 */
export function readWorkings(game, fragment) {
  const fields = new URLSearchParams(fragment);
  const sectors = (fields.get("spinner") ?? "").split(",");
  if (sectors.length > MOST.sectors) return null;

  if (game === "tooth-fairy") {
    const spinner = numbers(sectors, 1, MOST.spin);
    const deck = numbers((fields.get("deck") ?? "").split(","), 0, MOST.cards);
    if (!spinner || deck?.length !== CARDS.length) return null;
    const cards = deck.reduce((sum, count) => sum + count);
    return cards > 0 && cards <= MOST.cards ? { spinner, alarm: [], deck } : null;
  }

  const alarm = numbers((fields.get("alarm") ?? "").split("-"), 1, MOST.presses);
  if (alarm?.length !== 2 || alarm[0] > alarm[1]) return null;
  const known = sectors.every((sector) => SECTORS.includes(sector));
  return known && sectors.some((sector) => sector !== "star") ? { spinner: sectors, alarm, deck: [] } : null;
}

/**
 * @param {string[]} texts
 * @param {number} least
 * @param {number} most
 */
function numbers(texts, least, most) {
  const values = texts.map((text) => (/^\d+$/.test(text) ? Number(text) : Number.NaN));
  return values.every((value) => value >= least && value <= most) ? values : null;
}
