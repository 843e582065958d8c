/** The boards whose odds a game's parts can have, and which of them an address means. */

import { editionsOf } from "../../backends/editions.js";
import { t } from "../../i18n/i18n.js";
import { keep, recall } from "../../ui/storage.js";
import { fragmentOf } from "./excerpt.js";

/** @import { Backend } from "../../backends/backend.js" */
/** @import { PartsPlan } from "../../games/manifest.js" */
/** @typedef {{id: string, label: string, odds: string}} Board `odds` is its fragment */

/**
 * @param {Backend} backend
 * @param {PartsPlan} plan
 * @param {string} game
 * @param {string} [fragment] the address's, which is empty for the standard board. With none, the last chosen.
 * @returns {Promise<{boards: Board[], chosen: Board}>}
 */
export async function boardsOf(backend, plan, game, fragment) {
  const offers = await editionsOf(backend, game);
  const boards = offers.map(({ id, label, edition }) => ({ id, label, odds: fragmentOf(plan, edition) }));
  const last = boards.find(({ id }) => id === recall(`parts.board.${game}`, ""));
  if (fragment === undefined) return { boards, chosen: last ?? boards[0] };
  const odds = fragment || boards[0].odds;
  // Two boards may have the same odds, and then the one that was chosen is the one that is meant.
  const known = [last, ...boards].find((board) => board?.odds === odds);
  if (known) return { boards, chosen: known };
  const linked = { id: "", label: t("parts.from-link"), odds };
  return { boards: [...boards, linked], chosen: linked };
}

/**
 * @param {string} game
 * @param {Board} board
 */
export function rememberBoard(game, { id }) {
  keep(`parts.board.${game}`, id);
}
