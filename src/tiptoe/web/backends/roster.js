/** The named lists and named children that this device keeps. Restore merges each with its other copy. */

import { language } from "../i18n/i18n.js";
import { forget, keep, keysFrom, newId, recall } from "../ui/storage.js";

/** @import { Character } from "../stage/characters.js" */
/**
 * @typedef {Record<string, string>} Pictures each word's, or empty where it is to have none
 * @typedef {{id: string, name: string, words: string[], pictures: Pictures}} KeptList
 * @typedef {{id: string, name: string, look?: string, remote?: boolean, lists: string[]}} Pupil
 *   A child who practises. They are known at a table by their name.
 */

/** @template {{id: string, name: string}} Item */
class Shelf {
  #start;

  /** @param {string} kind */
  constructor(kind) {
    this.#start = `practice.${kind}.`;
  }

  /** @returns {Item[]} by name */
  all() {
    const items = keysFrom(this.#start).flatMap((key) => this.get(key.slice(this.#start.length)) ?? []);
    return items.sort((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
  }

  /** @param {string} id */
  get(id) {
    return recall(this.#start + id, /** @type {Item | null} */ (null));
  }

  /** @param {string} name in any letter case */
  named(name) {
    const isIt = (/** @type {Item} */ item) =>
      item.name.localeCompare(name, "en", { sensitivity: "accent" }) === 0;
    return this.all().find(isIt);
  }

  /**
   * @param {Item} item
   * @returns {boolean} whether it will outlast this tab
   */
  put(item) {
    return keep(this.#start + item.id, item);
  }

  /** @param {string} id */
  remove(id) {
    forget(this.#start + id);
  }
}

/** @type {Shelf<KeptList>} */
export const keptLists = new Shelf("list");
/** @type {Shelf<Pupil>} */
export const pupils = new Shelf("child");

/** @param {Pupil} pupil */
export function listsOf(pupil) {
  return pupil.lists.flatMap((id) => keptLists.get(id) ?? []);
}

/**
 * The child whom a player stands for. One who is new is added.
 * @param {Character} character
 * @returns {Pupil}
 */
export function pupilFor({ name, look }) {
  const known = pupils.named(name);
  if (known) return known;
  const pupil = { id: newId(), name, look, lists: [] };
  pupils.put(pupil);
  return pupil;
}
