/** Which word a child meets next. Every word of their lists comes once before any comes twice. */

import { digest } from "./records.js";

/** @import { List } from "./records.js" */
/**
 * @typedef {object} Place how far one person is through one list
 * @property {string[]} met the keys of the words that have come in this round
 * @property {number} round
 * @property {number} used which orders a person's lists, so that they take turns
 * @property {number} at when it was written
 *
 * @typedef {{list: List, word: string, key: string}} Entry
 */

/** @type {Place} */
const START = { met: [], round: 0, used: 0, at: 0 };

/**
 * @param {List[]} lists
 * @param {(Place | undefined)[]} places one for each list
 * @param {string[]} passed words that have come in this turn
 * @returns {Entry | undefined}
 */
export function nextWord(lists, places, passed) {
  const inRound = current(lists, places);
  const turns = lists.map((_, i) => i).sort((a, b) => inRound[a].used - inRound[b].used);
  return turns.flatMap(
    (i) => unmet(lists[i], inRound[i]).find(({ word }) => !passed.includes(word)) ?? [],
  )[0];
}

/**
 * @param {List[]} lists
 * @param {(Place | undefined)[]} places
 * @param {Entry} entry
 * @returns {Place[]}
 */
export function placesAfter(lists, places, { list, key }) {
  const inRound = current(lists, places);
  const used = Math.max(...inRound.map((place) => place.used)) + 1;
  return inRound.map((place, i) =>
    lists[i] === list ? { ...place, met: [...place.met, key], used } : place,
  );
}

/**
 * Once every word has come, a new round begins.
 * @param {List[]} lists
 * @param {(Place | undefined)[]} places
 */
function current(lists, places) {
  const known = places.map((place) => place ?? START);
  if (lists.some((list, i) => unmet(list, known[i]).length)) return known;
  return known.map((place) => ({ ...place, met: [], round: place.round + 1 }));
}

/**
 * In the order in which they will come. A shuffle follows from the round, so a reload shows the same word.
 * @param {List} list
 * @param {Place} place
 * @returns {Entry[]}
 */
function unmet(list, { met, round }) {
  const [times, done] = [new Map(), new Set(met)];
  // A list of pairs may have a word twice.
  const entries = list.words.map((word) => {
    times.set(word, (times.get(word) ?? 0) + 1);
    return { list, word, key: word + "\n".repeat(times.get(word) - 1) };
  });
  const left = entries.filter(({ key }) => !done.has(key));
  if (!list.shuffled) return left;
  const lots = new Map(left.map(({ key }) => [key, digest(`${round} ${key} ${list.id}`)]));
  return left.sort((a, b) => Number(lots.get(a.key)) - Number(lots.get(b.key)));
}
