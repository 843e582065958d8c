/** The twin of tables/practice.py: which word waits before a turn, and the grown-up's marks. */

import { Typed } from "../../rules/typed.js";

/** @import { Lists } from "../backend.js" */
/**
 * @typedef {Lists & {type: "lists", places: number[]}} ListsSet `places` is where each seat is in its list
 * @typedef {{type: "mark", seat: number, word: string, mark: Mark}} Marked
 * @typedef {"right" | "again" | "skipped"} Mark
 */

export const MOST_WORDS = 5000;
export const LONGEST_WORD = 80;
export const MOST_REPEATS = 10;
/** @type {Mark[]} */
export const MARKS = ["right", "again", "skipped"];

export class Practice {
  repeats = 1;
  /** @type {Map<string, {seat: number, word: string} & Record<Mark, number>>} */
  marks = new Map();
  #places;
  #said = 0;
  #done = false;

  /** @param {number} seats */
  constructor(seats) {
    /** @type {string[][]} */
    this.lists = Array(seats).fill([]);
    this.#places = this.lists.map(() => 0);
  }

  /**
   * @param {number} seat
   * @param {number} turn the version at which it began
   */
  waiting(seat, turn) {
    if (this.#done || !this.lists[seat].length) return null;
    return { seat, word: this.lists[seat][this.#places[seat]], repeats: this.repeats, said: this.#said, turn };
  }

  /**
   * A turn's first move was made. Marked or not, `seat` gets its next word next time.
   * @param {number | null} seat
   */
  moveOn(seat) {
    this.#said = 0;
    this.#done = false;
    if (seat !== null && this.lists[seat].length) this.#places[seat] = (this.#places[seat] + 1) % this.lists[seat].length;
  }

  /**
   * A child whose list stays the same keeps their place in it.
   * @param {Lists} wanted
   * @returns {ListsSet}
   */
  withLists({ lists, repeats }) {
    const places = this.#places.map((place, seat) => (same(this.lists[seat], lists[seat]) ? place : 0));
    return { type: "lists", lists, repeats, places };
  }

  /**
   * @param {ListsSet} change
   * @param {number} seatToMove
   */
  setLists({ lists, repeats, places }, seatToMove) {
    if (!same(lists[seatToMove], this.lists[seatToMove])) this.moveOn(null);
    this.lists = lists;
    this.repeats = repeats;
    this.#places = [...places];
    this.#done ||= this.#said >= repeats;
  }

  /** @param {Marked} change */
  mark({ seat, word, mark }) {
    const counts = this.marks.get(`${seat} ${word}`) ?? { seat, word, right: 0, again: 0, skipped: 0 };
    this.marks.set(`${seat} ${word}`, { ...counts, [mark]: counts[mark] + 1 });
    if (mark === "right") this.#said += 1;
    this.#done = mark === "skipped" || this.#said >= this.repeats;
  }
}

/**
 * @param {string[][]} lists
 * @param {number} seats
 */
export function cleanLists(lists, seats) {
  if (lists.length !== seats) new Typed(lists, "lists", ["lists"]).refuse(`give one list for each of the ${seats} seats`);
  return lists.map(cleanList);
}

/**
 * @param {string[]} words
 * @param {number} seat
 */
function cleanList(words, seat) {
  const place = new Typed(words, `list ${seat + 1}`, ["lists", seat]);
  if (words.length > MOST_WORDS) place.refuse(`${words.length} words is over the limit of ${MOST_WORDS} words`, "too-many");
  const cleaned = words.map((word) => word.trim().split(/\s+/).join(" ")).filter(Boolean);
  if (cleaned.some((word) => [...word].length > LONGEST_WORD))
    place.refuse(`a word is over the limit of ${LONGEST_WORD} characters`, "long-word");
  if (/\p{Cc}/u.test(cleaned.join(""))) place.refuse("a word has a control character in it", "control-character");
  return cleaned;
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
