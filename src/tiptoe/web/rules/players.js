/** The twin of games/players.py: who is playing. */

import * as limits from "./limits.js";
import { Typed } from "./typed.js";

/** @typedef {{name: string, look?: string, robot?: boolean}} Player */

/**
 * Checks a list whose members are names, or tables with a name.
 * @param {unknown} data
 */
export function readPlayers(data) {
  if (!Array.isArray(data)) return new Typed(data, "players", ["players"]).refuse("this is not a list");
  const { PLAYERS } = limits;
  if (!PLAYERS.includes(data.length)) {
    const range = `${Math.min(...PLAYERS)} to ${Math.max(...PLAYERS)}`;
    new Typed(data, "", ["players"]).refuse(`a game needs ${range} players, not ${data.length}`);
  }
  return data.map((player, i) => readPlayer(new Typed(player, `player ${i + 1}`, ["players", i])));
}

/**
 * @param {Typed} player
 * @returns {Player}
 */
function readPlayer(player) {
  if (typeof player.value === "string") return { name: player.name({ mayBeEmpty: true }) };
  const entries = player.table(["name"], ["look", "robot"], { others: true });
  const name = entries.name.name({ mayBeEmpty: true });
  const look = entries.look?.name({ mayBeEmpty: true });
  const robot = entries.robot?.flag();
  return { name, ...(look && { look }), ...(robot && { robot }) };
}
