/** The twin of tables/decisions.py. A decision gives the entry to store (null if it is so already) or refuses. */

import { BadInput, quoted } from "../../rules/errors.js";
import { draw } from "../../rules/game.js";
import * as limits from "../../rules/limits.js";
import { Typed } from "../../rules/typed.js";
import { Refusal } from "../../ui/refusal.js";
import { MOST_PER_TURN, MOST_REPEATS } from "../practice-limits.js";
import { cleanLists, cleanWords, MARKS, same } from "./practice.js";
import { needsPython } from "./refusals.js";

/** @import { NewLists, NewMark } from "../backend.js" */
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

/** @type {(table: Table, wanted: NewLists) => Entry | null} */
export function setLists({ practice }, { lists, repeats = 1, per_turn = 1 }) {
  new Typed(repeats, "repeats", ["repeats"]).number(1, MOST_REPEATS, "repeats");
  new Typed(per_turn, "per_turn", ["per_turn"]).number(1, MOST_PER_TURN, "words a turn");
  const cleaned = cleanLists(lists, practice.lists);
  if (same([cleaned, repeats, per_turn], [practice.lists, practice.repeats, practice.perTurn])) return null;
  return practice.withLists(cleaned, repeats, per_turn);
}

/** @type {(table: Table, asked: NewMark) => Entry | null} */
export function markWord(
  table,
  { turn, said, nth, seat, word, mark, id, at = Math.floor(Date.now() / 1000) },
) {
  if (!MARKS.includes(mark)) throw new BadInput(`${quoted(mark)} is not a mark`, { path: ["mark"] });
  if (id && table.practice.ids.has(id)) return null;
  const waiting = table.waitingWord;
  const asked = [turn, said, nth ?? waiting?.nth, word ?? waiting?.word];
  if (waiting && same(asked, [waiting.turn, waiting.said, waiting.nth, waiting.word]))
    return { type: "mark", seat: waiting.seat, word: waiting.word, mark, at, id };
  if (!id || seat === undefined || !word)
    throw conflict("that word is no longer waiting for a mark", "stale");
  playerAt(table, seat);
  const [text] = cleanWords([word], new Typed(word, "word", ["word"]));
  return { type: "mark", seat, word: text, mark, at, id, late: true };
}

/** @type {(table: Table, id: string) => Entry | null} */
export function undoMark({ practice }, id) {
  if (!practice.ids.has(id))
    throw new Refusal(404, { detail: "there is no such mark", code: "no-such-mark" });
  if (!practice.marks.has(id)) return null;
  if (id !== practice.lastMark) throw conflict("only the last mark can be undone", "not-last");
  return { type: "undo", id };
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function playerAt({ players }, seat) {
  if (!players[seat]) throw new Refusal(404, { detail: "there is no such seat", code: "no-such-seat" });
  return players[seat];
}
