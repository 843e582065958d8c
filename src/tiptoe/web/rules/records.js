/** The twin of games/records.py, and of the part of editions.py that reads one already parsed. */

import { BadInput, located, quoted } from "./errors.js";
import { Game } from "./game.js";
import * as limits from "./limits.js";
import { EDITION_FORMAT } from "./protocol.js";
import { folded, Typed } from "./typed.js";

/** @import { Player } from "./players.js" */
/** @import { Odds, Rules } from "./protocol.js" */
/** @typedef {Record<string, Rules>} Games every game's rules, by its name */

const RECORD_FORMAT = 1;
/** Only for games played Together, which a Tiptoe that reads format 1 would replay as a race. */
const TOGETHER_FORMAT = 2;

/**
 * @param {Games} games
 * @param {unknown} data
 */
export function readEdition(games, data) {
  const whole = new Typed(data);
  whole.checkFormat(EDITION_FORMAT);
  const { game } = whole.table(["game"], [], { others: true });
  return games[game.keyword(Object.keys(games), "a game")].readEdition(whole);
}

/**
 * @param {Game} game
 * @param {Player[]} [players]
 */
export function recordData(game, players = game.players) {
  return {
    ...(game.together ? { format: TOGETHER_FORMAT, together: true } : { format: RECORD_FORMAT }),
    ...(Object.keys(game.look).length && { look: game.look }),
    edition: game.edition.asData(),
    players,
    moves: [...game.moves],
  };
}

/**
 * Reads a record and replays it. The game can be played on from there.
 * @param {Games} games
 * @param {unknown} data
 */
export function readRecord(games, data) {
  const record = new Typed(data);
  record.checkFormat(TOGETHER_FORMAT);
  const entries = record.table(["format", "edition", "players", "moves"], ["together", "look"], {
    others: true,
  });
  const edition = located("edition", () => readEdition(games, entries.edition.value));
  const choices = { together: readTogether(entries), look: entries.look?.value };
  const game = new Game(games[edition.game], edition, entries.players.value, choices);
  for (const [index, move] of readMoves(entries.moves).entries())
    located(`move ${index + 1}`, () => game.apply(asMeant(move, game.odds)));
  return game;
}

/** @param {Record<string, Typed>} entries */
function readTogether({ together, format }) {
  if (!together?.flag()) return false;
  return (
    format.value === TOGETHER_FORMAT || format.refuse(`a game played Together is format ${TOGETHER_FORMAT}`)
  );
}

/**
 * @param {Typed} moves
 * @returns {unknown[]}
 */
function readMoves(moves) {
  const { value } = moves;
  if (!Array.isArray(value)) return moves.refuse(`${quoted(value)} is not a list`);
  if (value.length > limits.MOVES)
    moves.refuse(`${value.length} moves is over the limit of ${limits.MOVES} moves`, "too-many");
  return value;
}

/**
 * The possible move that this one spells, whatever its letter case and spaces.
 * @param {unknown} move
 * @param {Odds} odds
 */
function asMeant(move, odds) {
  if (typeof move !== "string") throw new BadInput(`${quoted(move)} is not a move`);
  const possible = Object.keys(odds);
  if (possible.includes(move)) return move;
  const meant = spelling(move);
  return possible.find((other) => spelling(other) === meant) ?? move;
}

/** @param {string} move */
function spelling(move) {
  return folded(move).replace(/ ?: ?/, ":");
}
