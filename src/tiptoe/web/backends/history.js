/**
 * Each child's marks, on the host's device. They are apart from any table, so they outlast Play again and
 * deleting. Rows are only ever added, an undoing too, so that Restore can merge two devices' without loss.
 */

import { charactersOf } from "../stage/characters.js";
import { Refusal } from "../ui/refusal.js";
import { myTables, noteVisit } from "./my-tables.js";
import { listsOf, pupilFor, pupils } from "./roster.js";

/** @import { Database, Key } from "../ui/database.js" */
/** @import { Backend, Mark } from "./backend.js" */
/** @import { Pupil } from "./roster.js" */
/**
 * @typedef {{id: string, at: number, word: string, mark: Mark}} Marked `at` is a Unix time
 * @typedef {{at: number, word: string, mark: Mark, list: string}} Entry
 */

const KIND = "marks";

/** Each method rejects if storage is blocked or full. */
export class PracticeHistory {
  #database;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /**
   * Adding a mark again changes nothing.
   * @param {Pupil} pupil
   * @param {string} table
   * @param {Marked} marked
   */
  add(pupil, table, { id, at, word, mark }) {
    const list = listsOf(pupil).find(({ words }) => words.includes(word))?.name ?? "";
    return this.#database.add([[[KIND, pupil.id, table, id], { at, word, mark, list }]]);
  }

  /**
   * @param {Pupil} pupil
   * @param {string} table
   * @param {string} id
   */
  undo(pupil, table, id) {
    return this.#database.add([[[KIND, pupil.id, table, id, "undone"], true]]);
  }

  /**
   * @param {Pupil} pupil
   * @returns {Promise<Entry[]>} those that stand, oldest first
   */
  async of(pupil) {
    const rows = await this.#database.read([KIND, pupil.id]);
    const markIn = (/** @type {Key} */ [, , table, id]) => `${table} ${id}`;
    const undone = new Set(rows.flatMap(([key, value]) => (value === true ? markIn(key) : [])));
    return rows.flatMap(([key, entry]) => (undone.has(markIn(key)) ? [] : entry)).sort((a, b) => a.at - b.at);
  }

  /** @param {Pupil} pupil */
  async erase(pupil) {
    await this.#database.remove([KIND, pupil.id]);
    pupils.remove(pupil.id);
  }

  /**
   * Brings in the marks of the tables that this device remembers, once for each.
   * @param {Backend} backend
   */
  async catchUp(backend) {
    for (const { id, token, players = [], seen = 0, inHistory } of myTables()) {
      if (inHistory) continue;
      try {
        const characters = charactersOf(players);
        for (const marked of (await backend.table(id, token).marks()).marks) {
          await this.add(pupilFor(characters[marked.seat]), id, { ...marked, at: marked.at || seen / 1000 });
        }
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // A guest is refused for good, but a server that is away is asked again next time.
        if (error.passing) continue;
      }
      noteVisit(id, { inHistory: true, seen });
    }
  }
}
