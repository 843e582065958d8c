/** What the odds page shows of this game. */

import { t } from "../../i18n/i18n.js";
import { number } from "../../i18n/numbers.js";
import { picture } from "../../ui/art.js";
import { Bedroom } from "./bedroom.js";

/** @import { Spread } from "../../backends/odds.js" */
/** @import { OddsPlan } from "../manifest.js" */
/** @import { FairyEdition } from "./types.js" */

/** @type {OddsPlan["furnish"]} */
export function furnish(board, edition) {
  const room = new Bedroom(board, edition);
  return { layOut: (size) => room.layOut(size), spaces: room.spaces };
}

/** @param {FairyEdition} edition */
export function spaces({ board }) {
  return board.map((kind) => ({ name: t(`space.${kind}`), symbol: picture(`tooth-fairy/space-${kind}`) }));
}

/** @param {{teeth_lost: Spread, lost_for: Spread}} answer */
export function facts({ teeth_lost, lost_for }) {
  const lost = { drawing: "tooth-fairy/tooth-worried", value: number(teeth_lost.mean, 1), key: "lost" };
  if (!teeth_lost.mean) return [lost];
  return [lost, { drawing: "tooth-fairy/backpack", value: number(lost_for.mean, 1), key: "found" }];
}
