/** The editions on offer: the shipped ones, those kept on this device, and one that a link carries. */

import { loadRules } from "../games/registry.js";
import { hasMessage, t } from "../i18n/i18n.js";
import { BadInput } from "../rules/errors.js";
import { readEdition } from "../rules/records.js";
import { forget, keep, keysFrom, recall } from "../ui/storage.js";
import { boardIn, fragmentOf } from "./board-link.js";

/** @import { Edition } from "../types.js" */
/** @import { Backend } from "./backend.js" */
/** @typedef {{id: string, label: string, edition: Edition, shipped: boolean}} Offer */

const LINKED = "link";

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

/**
 * The board that the page's address asks for. One that it carries is used, whatever this device has by that name.
 * @param {Offer[]} offers of one game
 * @returns {Promise<Offer | null>} the first if it asks for none, and null if that board is not to be had
 */
export async function askedEdition(offers) {
  const [query, fragment] = [new URLSearchParams(location.search), location.hash.slice(1)];
  const { game } = offers[0].edition;
  const id = query.get("edition");
  if (query.has("game") && query.get("game") !== game) return offers[0];
  if (!fragment.includes("=")) return id ? (offers.find((offer) => offer.id === id) ?? null) : offers[0];
  try {
    const edition = readEdition(await loadRules(game), boardIn(fragment)).asData();
    const alike = offers.filter((offer) => fragmentOf(offer.edition) === fragmentOf(edition));
    const linked = {
      id: LINKED,
      label: t("board.from-link", { name: edition.name }),
      edition,
      shipped: false,
    };
    return alike.find((offer) => offer.id === id) ?? alike[0] ?? linked;
  } catch (error) {
    if ([BadInput, SyntaxError, URIError].some((kind) => error instanceof kind)) return null;
    throw error;
  }
}

/**
 * The query and the fragment that ask for this board on any device.
 * @param {Offer} offer
 * @param {Record<string, string>} [more] fields of the query
 */
export function addressOf({ id, edition, shipped }, more = {}) {
  const query = new URLSearchParams({ game: edition.game, edition: id, ...more });
  return `?${query}${shipped ? "" : `#${fragmentOf(edition)}`}`;
}

/**
 * A board from a link that is played stays for another day, unless it would take the place of a kept one.
 * @param {Offer} offer
 */
export function keepIfLinked({ id, edition }) {
  const isFree = keptEditions(edition.game).every(({ label }) => label !== edition.name);
  if (id === LINKED && isFree) keepEdition(edition);
}
