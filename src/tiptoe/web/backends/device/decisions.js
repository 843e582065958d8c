/** The twin of tables/decisions.py. A decision gives the entry to store (null if it is so already) or refuses. */

import { BadInput, quoted } from "../../rules/errors.js";
import { draw } from "../../rules/game.js";
import * as limits from "../../rules/limits.js";
import { Refusal } from "../../ui/refusal.js";
import { needsPython } from "./refusals.js";

/** @import { Entry, Table } from "./table.js" */

/** @type {(detail: string, code: string) => Refusal} */
const conflict = (detail, code) => new Refusal(409, { detail, code });

/**
 * @param {Table} table
 * @param {number} version
 * @param {string} [chosen]
 */
export function move(table, version, chosen) {
  const { state, odds, rules } = table.game;
  if (version !== table.version) throw conflict(`the table is at version ${table.version}`, "stale");
  if (state.next === null) throw conflict("the game is over", "game-over");
  if (version >= limits.MOVES) throw conflict("this table has reached its limit of moves", "too-many-moves");
  if (chosen === undefined) return draw(odds);
  if (state.next !== rules.chosenStep || !Object.keys(odds).includes(chosen))
    throw new BadInput(`${quoted(chosen)} is not among the moves that can be chosen now`, { path: ["move"] });
  return chosen;
}

/** @type {(table: Table, seat: number, holder: string) => Entry | null} */
export function handOverSeat(table, seat, holder) {
  const player = playerAt(table, seat);
  if (holder === "remote") throw needsPython("invitations");
  const robot = holder === "robot";
  return robot === Boolean(player.robot) ? null : { type: "seat", seat, robot };
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function playerAt({ players }, seat) {
  if (!players[seat]) throw new Refusal(404, { detail: "there is no such seat", code: "no-such-seat" });
  return players[seat];
}
