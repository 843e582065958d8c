/** The twin of games/game.py: an edition, its players and the moves so far. */

import { BadInput } from "./errors.js";
import * as limits from "./limits.js";
import { readLook } from "./look.js";
import { readPlayers } from "./players.js";
import { Typed } from "./typed.js";

/** @import { Edition, Odds, Rules } from "./protocol.js" */

const WORDS = 2 ** 32;

const systemRandom = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * Picks a move by its weight.
 * @param {Odds} odds
 * @param {() => number} [chance] gives 32 random bits
 */
export function draw(odds, chance = systemRandom) {
  const total = Object.values(odds).reduce((sum, weight) => sum + weight, 0);
  if (!total) throw new BadInput("the game is over, so there is no move to draw");
  let word = chance();
  // The last few words cannot be shared out evenly, and would favour the first moves.
  while (word >= WORDS - (WORDS % total)) word = chance();
  let ticket = word % total;
  for (const [move, weight] of Object.entries(odds)) {
    ticket -= weight;
    if (ticket < 0) return move;
  }
  throw new RangeError("the ticket is below the total weight");
}

export class Game {
  /** @type {string[]} */
  moves = [];

  /**
   * @param {Rules} rules
   * @param {Edition} edition
   * @param {unknown} players
   * @param {{together?: unknown, look?: unknown}} [choices]
   */
  constructor(rules, edition, players, { together = false, look = null } = {}) {
    this.rules = rules;
    this.edition = edition;
    this.players = readPlayers(players);
    this.together = new Typed(together, "together", ["together"]).flag();
    this.look = readLook(look);
    this.state = rules.start(edition, this.players.length, this.together);
  }

  get odds() {
    return this.state.odds();
  }

  /**
   * Makes a move and says what happened. An impossible move changes nothing.
   * @param {string} move
   */
  apply(move) {
    if (this.moves.length >= limits.MOVES)
      throw new BadInput(`this game has reached the limit of ${limits.MOVES} moves`);
    const [state, events] = this.rules.apply(this.state, move);
    this.state = state;
    this.moves.push(move);
    return events;
  }
}
