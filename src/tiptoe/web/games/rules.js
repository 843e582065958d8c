/** The twin of games/registry.py: every game's rules at once, with no DOM. A table loads only its own. */

import { readRecord } from "../rules/records.js";
import { RULES as toothFairy } from "./tooth-fairy/rules/rules.js";
import { RULES as wakeDaddy } from "./wake-daddy/rules/rules.js";

export const GAMES = Object.fromEntries([wakeDaddy, toothFairy].map((rules) => [rules.game, rules]));

/**
 * Gives a record's final state, or throws `BadInput`, which for an impossible move has its number.
 * @param {unknown} record parsed from JSON
 */
export function replay(record) {
  return readRecord(GAMES, record).state.asData();
}
