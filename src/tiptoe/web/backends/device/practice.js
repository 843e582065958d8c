/** The twin of tables/practice.py: which word waits before a turn, and the grown-up's marks. */

import { Typed } from "../../rules/typed.js";
import { LONGEST_WORD, MOST_WORDS } from "../practice-limits.js";

/** @import { Mark, Word } from "../backend.js" */
/**
 * @typedef {{type: "lists", lists: Word[][], repeats: number, per_turn: number, places: number[]}} ListsSet
 * @typedef {{type: "mark", seat: number, word: string, mark: Mark, at: number, id?: string, late?: boolean}} Marked
 *   A late one came when its word was no longer waiting, so it counts but moves nothing on.
 * @typedef {{nth: number, said: number}} Progress how far this turn's words have got
 */

export const MARKS = ["right", "helped", "again", "skipped"];

export class Practice {
  repeats = 1;
  perTurn = 1;
  /** @type {Map<string, Marked>} The marks that stand, in order, by id. */
  marks = new Map();
  /** @type {Set<string>} Of undone marks too, so that one which is sent again stays undone. */
  ids = new Set();
  #progress = { nth: 0, said: 0 };
  /** @type {Progress[]} The progress before each of this turn's marks, for undoing them. */
  #before = [];

  /** @param {number} seats */
  constructor(seats) {
    /** @type {Word[][]} */
    this.lists = Array(seats).fill([]);
    /** Where each seat is in its list. */
    this.places = this.lists.map(() => 0);
    this.tries = this.lists.map(() => 0);
  }

  get lastMark() {
    return [...this.marks.keys()].pop() ?? null;
  }

  /**
   * @param {number} seat
   * @param {number} turn the version at which it began
   */
  waiting(seat, turn) {
    const places = this.#placesInTurn(seat);
    const { nth, said } = this.#progress;
    if (nth >= places.length) return null;
    const word = this.lists[seat][places[nth]];
    const shown = typeof word === "string" ? { word } : word;
    return { seat, ...shown, repeats: this.repeats, said, turn, nth, of: places.length };
  }

  /**
   * A turn's first move was made. `seat` will go on after the words it was shown, marked or not.
   * @param {number | null} seat
   */
  moveOn(seat) {
    if (seat !== null) {
      const last = this.#placesInTurn(seat)
        .slice(0, this.#progress.nth + 1)
        .pop();
      if (last !== undefined) this.places[seat] = (last + 1) % this.lists[seat].length;
    }
    this.#progress = { nth: 0, said: 0 };
    this.#before = [];
  }

  /**
   * A child whose list stays the same keeps their place in it.
   * @param {Word[][]} lists
   * @param {number} repeats
   * @param {number} perTurn
   * @returns {ListsSet}
   */
  withLists(lists, repeats, perTurn) {
    const places = this.places.map((place, seat) => (same(this.lists[seat], lists[seat]) ? place : 0));
    return { type: "lists", lists, repeats, per_turn: perTurn, places };
  }

  /**
   * @param {ListsSet} change
   * @param {number} seatToMove
   */
  setLists({ lists, repeats, per_turn, places }, seatToMove) {
    if (!same(lists[seatToMove], this.lists[seatToMove])) this.moveOn(null);
    this.lists = lists;
    this.places = [...places];
    this.repeats = repeats;
    this.perTurn = per_turn;
    this.#reach(this.#progress);
  }

  /** @param {Marked} change */
  mark(change) {
    const id = change.id ?? String(this.ids.size + 1);
    this.ids.add(id);
    this.marks.set(id, change);
    this.tries[change.seat] += Number(change.mark !== "skipped");
    if (change.late) return;
    this.#before.push(this.#progress);
    const { nth, said } = this.#progress;
    this.#reach({
      nth,
      said: change.mark === "skipped" ? this.repeats : said + Number(change.mark !== "again"),
    });
  }

  /**
   * The word comes back if its turn has not begun.
   * @param {string} id
   */
  undo(id) {
    const change = /** @type {Marked} */ (this.marks.get(id));
    this.marks.delete(id);
    this.tries[change.seat] -= Number(change.mark !== "skipped");
    const before = !change.late && this.#before.pop();
    if (before) this.#reach(before);
  }

  /** @param {Progress} progress */
  #reach({ nth, said }) {
    this.#progress = said >= this.repeats ? { nth: nth + 1, said: 0 } : { nth, said };
  }

  /**
   * Where in the seat's list this turn's words are. No word comes twice in a turn.
   * @param {number} seat
   * @returns {number[]}
   */
  #placesInTurn(seat) {
    const words = this.lists[seat];
    const found = new Map();
    for (let ahead = 0; ahead < words.length && found.size < this.perTurn; ahead += 1) {
      const place = (this.places[seat] + ahead) % words.length;
      if (!found.has(textOf(words[place]))) found.set(textOf(words[place]), place);
    }
    return [...found.values()];
  }
}

/** @param {Word} word */
function textOf(word) {
  return typeof word === "string" ? word : word.word;
}

/**
 * Null keeps a seat's old list.
 * @param {(Word[] | null)[]} lists
 * @param {Word[][]} old
 */
export function cleanLists(lists, old) {
  if (lists.length !== old.length)
    new Typed(lists, "lists", ["lists"]).refuse(`give one list for each of the ${old.length} seats`);
  return lists.map((words, seat) => (words ? cleanList(words, seat) : old[seat]));
}

/**
 * @param {Word[]} words
 * @param {number} seat
 * @returns {Word[]}
 */
function cleanList(words, seat) {
  const place = new Typed(words, `list ${seat + 1}`, ["lists", seat]);
  if (words.length > MOST_WORDS)
    place.refuse(`${words.length} words is over the limit of ${MOST_WORDS} words`, "too-many");
  const texts = cleanWords(words.map(textOf), place);
  return words
    .map((word, i) =>
      typeof word !== "string" && word.picture ? { word: texts[i], picture: word.picture } : texts[i],
    )
    .filter(textOf);
}

/**
 * @param {string[]} words
 * @param {Typed} place
 */
export function cleanWords(words, place) {
  const cleaned = words.map((word) => word.trim().split(/\s+/).join(" "));
  if (cleaned.some((word) => [...word].length > LONGEST_WORD))
    place.refuse(`a word is over the limit of ${LONGEST_WORD} characters`, "long-word");
  if (/\p{Cc}/u.test(cleaned.join("")))
    place.refuse("a word has a control character in it", "control-character");
  return cleaned;
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
