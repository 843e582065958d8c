/**
 * People, groups and lists, as they are kept. Each notes when each field was edited, and each item of a field
 * that has items. So two copies merge with neither's edits lost, be they two tabs' or two devices'.
 */

import { isTable } from "../rules/typed.js";
import { newId } from "../ui/storage.js";

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} name
 * @property {number} made
 * @property {Record<string, number>} edits by field, or by `field/item`
 * @property {Record<string, string>} media the pictures, photos and recordings that it uses, by what each is for
 *
 * @typedef {{percent: number, dates: number}} Goal so much right, on so many dates running
 * @typedef {Kept & {look: string, keepsakes?: string[], teeth?: Record<string, string>, pillow?: string}} Keeper
 *   a person or, for a child with no name, a character. `teeth` has the date on which each came out, and `pillow`
 *   is the one that waits for the morning.
 * @typedef {Keeper & {lists: string[], remote?: boolean, goal?: Goal | null}} Person
 *   Their `media` are `photo` and `name`.
 * @typedef {Kept & {areAlone?: boolean}} Voices the family's recordings, which are its `media`
 * @typedef {Kept & {members: string[]}} Group
 * @typedef {Kept & {words: string[], shuffled?: boolean, phrase?: string}} List
 *   Its `media` are by word, and empty for a word that is to have no picture.
 * @typedef {{id: string, into: string | null}} Grave all that is left of one who was merged into another, or erased
 */

export const RECORD_KINDS = ["person", "group", "list", "character", "voices"];

/**
 * @template {{name: string}} Fields
 * @param {Fields} fields
 * @returns {Kept & Fields}
 */
export function newRecord(fields) {
  return { id: newId(), made: Date.now(), edits: {}, media: {}, ...fields };
}

/**
 * @param {Kept | Grave} record
 * @returns {record is Grave}
 */
export function isGrave(record) {
  return "into" in record;
}

/**
 * @template {Kept} R
 * @param {R} record
 * @param {Partial<R>} changes
 * @returns {R}
 */
export function revised(record, changes) {
  const edits = { ...record.edits };
  for (const [field, value] of Object.entries(changes)) {
    const old = record[/** @type {keyof R} */ (field)];
    if (same(old, value)) continue;
    const [before, after] = [old, value].map(itemsOf);
    const items = [...before.keys(), ...after.keys()].filter(
      (item) => !same(before.get(item), after.get(item)),
    );
    // An edit comes after the one that it replaces, even by a clock that is slow.
    for (const path of new Set([field, ...items.map((item) => `${field}/${item}`)]))
      edits[path] = Math.max(Date.now(), (edits[path] ?? 0) + 1);
  }
  return { ...record, ...changes, edits };
}

/**
 * The later edit of each field and item stands. Where neither is later, ours does, with the items that only
 * theirs has.
 * @template {Kept} R
 * @param {R} ours
 * @param {R} theirs
 * @returns {R}
 */
export function merged(ours, theirs) {
  /** @param {string} path */
  const lead = (path) => (theirs.edits[path] ?? 0) - (ours.edits[path] ?? 0);
  /** @type {(field: string, a: any, b: any) => unknown} */
  const mergedField = (field, a, b) => {
    const [first, second] = a === undefined || (lead(field) > 0 && b !== undefined) ? [b, a] : [a, b];
    if (![a, b].every(Array.isArray) && ![a, b].every(isTable)) return first;
    const [mine, other] = [a, b].map(itemsOf);
    /** @param {string} item */
    const standing = (item) => {
      const ahead = lead(`${field}/${item}`);
      return ahead > 0 ? other.get(item) : ahead < 0 ? mine.get(item) : (mine.get(item) ?? other.get(item));
    };
    if (isTable(first)) {
      const entries = Object.keys({ ...first, ...second }).map((item) => [item, standing(item)]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    const inFirst = new Set(first);
    return [...first, ...second.filter((/** @type {string} */ item) => !inFirst.has(item))].filter(standing);
  };
  const fields = /** @type {(keyof R & string)[]} */ (Object.keys({ ...ours, ...theirs }));
  const paths = Object.keys({ ...ours.edits, ...theirs.edits });
  return /** @type {R} */ ({
    ...Object.fromEntries(fields.map((field) => [field, mergedField(field, ours[field], theirs[field])])),
    edits: Object.fromEntries(paths.map((path) => [path, (lead(path) > 0 ? theirs : ours).edits[path]])),
  });
}

/**
 * Whatever the order of their keys, which a program that tidies JSON may have changed.
 * @param {any} a
 * @param {any} b
 * @returns {boolean}
 */
export function same(a, b) {
  if (isTable(a) && isTable(b)) return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => same(item, b[i]));
  return a === b;
}

/**
 * A number that follows from a text, and is the same on every device. It is FNV-1a, with its low bits stirred.
 * @param {string} text
 */
export function digest(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 0;
}

/**
 * A list that came with no name, as homework's does. The same words make the same list, however often they come.
 * @param {Pick<List, "words" | "media" | "phrase" | "shuffled">} content
 * @returns {List}
 */
export function listOf(content) {
  const { words, media, phrase = "", shuffled = false } = content;
  const id = `words-${digest(JSON.stringify([words, words.map((word) => pictureIn(content, word)), phrase, shuffled]))}`;
  const name = words.slice(0, 3).join(", ") + (words.length > 3 ? "…" : "");
  return newRecord({ id, name, words, media, phrase, shuffled });
}

/**
 * @param {Pick<List, "media">} list
 * @param {string} word which may be "constructor"
 */
export function pictureIn({ media }, word) {
  return typeof media[word] === "string" ? media[word] : "";
}

/**
 * @param {unknown} value
 * @returns {Map<string, unknown>}
 */
function itemsOf(value) {
  if (Array.isArray(value)) return new Map(value.map((item) => [item, true]));
  return new Map(isTable(value) ? Object.entries(value) : []);
}
