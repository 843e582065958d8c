/** The editions on offer: the shipped ones, and those kept on this device by the board editor. */

import { insist } from "./api.js";
import { forget, keep, keysFrom, recall } from "./storage.js";
import { t } from "./words.js";

/** @import { Edition, GameName } from "./types.js" */
/** @typedef {{id: string, label: string, edition: Edition, shipped: boolean}} Offer */

/** @type {GameName[]} */
export const GAME_NAMES = ["wake-daddy", "tooth-fairy"];

/** @type {Promise<Record<GameName, Record<string, Edition>>> | undefined} */
let shipped;

/**
 * @param {GameName} game
 * @returns {Promise<Offer[]>} "standard" and "short" first
 */
export async function editionsOf(game) {
  shipped ??= insist("api/editions");
  const ours = Object.entries((await shipped)[game]);
  return [
    ...ours.map(([id, edition]) => ({ id, label: t(`edition.${id}`), edition, shipped: true })),
    ...keptEditions(game),
  ];
}

/**
 * @param {GameName} game
 * @returns {Offer[]}
 */
export function keptEditions(game) {
  return keysFrom(`edition.${game}.`)
    .sort()
    .flatMap((id) => {
      const edition = recall(id, /** @type {Edition | null} */ (null));
      return edition ? [{ id, label: edition.name, edition, shipped: false }] : [];
    });
}

/**
 * Replaces any kept edition of the same game and name.
 * @param {Edition} edition
 * @returns {boolean} whether it will outlast this tab
 */
export function keepEdition(edition) {
  return keep(`edition.${edition.game}.${edition.name}`, edition);
}

/** @param {Offer} offer */
export function forgetEdition(offer) {
  forget(offer.id);
}
