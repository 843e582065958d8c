/** The editions on offer: the shipped ones, and those kept on this device by the board editor. */

import { hasMessage, t } from "../i18n/i18n.js";
import { forget, keep, keysFrom, recall } from "../ui/storage.js";

/** @import { Edition } from "../types.js" */
/** @import { Backend } from "./backend.js" */
/** @typedef {{id: string, label: string, edition: Edition, shipped: boolean}} Offer */

/**
 * @param {Backend} backend
 * @param {string} game
 * @returns {Promise<Offer[]>} "standard" and "short" first
 */
export async function editionsOf(backend, game) {
  return [...(await ourEditions(backend, game)), ...keptEditions(game)];
}

/**
 * @param {Backend} backend
 * @param {string} game
 * @returns {Promise<Offer[]>}
 */
export async function ourEditions(backend, game) {
  return Object.entries((await backend.editions())[game]).map(([id, edition]) => {
    const shipped = hasMessage(`edition.${id}`); // The others were added by `tiptoe export --edition`.
    return { id, label: shipped ? t(`edition.${id}`) : edition.name, edition, shipped };
  });
}

/**
 * @param {string} game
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
