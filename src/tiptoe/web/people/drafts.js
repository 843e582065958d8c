/** Changes that are not stored yet, laid over what is. */

import { forget, keep, keysFrom, recall } from "../ui/storage.js";

/** @import { Key, Row } from "../ui/transaction.js" */
/** @import { Store } from "./merger.js" */

/** Local storage has no transactions, so changes to it are gathered, and made beside the database's. */
export class DraftValues {
  /** @type {Map<string, any>} undefined for one that is to go */
  #changes = new Map();
  /** @type {Map<string, unknown>} */
  #replaced = new Map();

  /** @param {string} key */
  get(key) {
    return this.#changes.has(key) ? this.#changes.get(key) : recall(key, undefined);
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    this.#changes.set(key, value);
  }

  /**
   * @param {string} start
   * @returns {[string, any][]}
   */
  entries(start) {
    const keys = new Set([
      ...keysFrom(start),
      ...[...this.#changes.keys()].filter((key) => key.startsWith(start)),
    ]);
    const entries = [...keys].map((key) => /** @type {[string, any]} */ ([key, this.get(key)]));
    return entries.filter(([, value]) => value !== undefined && value !== null);
  }

  /**
   * Writes the new values, which is the part that can fail.
   * @returns {boolean} whether all of them will outlast this tab
   */
  prepare() {
    const written = [...this.#changes].filter(([, value]) => value !== undefined);
    for (const [key] of written)
      if (!this.#replaced.has(key)) this.#replaced.set(key, recall(key, undefined));
    return !written.map(([key, value]) => keep(key, value)).includes(false);
  }

  commit() {
    for (const [key, value] of this.#changes) if (value === undefined) forget(key);
  }

  rollBack() {
    // The room that the new ones took may be needed for the old.
    for (const key of this.#replaced.keys()) forget(key);
    for (const [key, value] of this.#replaced) if (value !== undefined) keep(key, value);
  }
}

/**
 * Takes writes in memory, so that a page can read what a full disk has refused.
 * @implements {Store}
 */
export class DraftStore {
  #store;
  /** @type {Map<string, Row>} */
  #changes = new Map();

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {Key} key */
  async get(key) {
    return (this.#changes.get(JSON.stringify(key)) ?? [key, await this.#store.get(key)])[1];
  }

  /** @param {Row} row */
  async put(...row) {
    this.#changes.set(JSON.stringify(row[0]), row);
  }

  /** @param {Key} start */
  async remove(start) {
    for (const key of await this.keys(start)) this.put(key, undefined);
    return undefined;
  }

  /** @param {Key} start */
  async keys(start) {
    return (await this.read(start)).map(([key]) => key);
  }

  /** @param {Key} start */
  async read(start) {
    return this.#over(await this.#store.read(start), ([key]) => start.every((part, i) => key[i] === part));
  }

  /** @param {string} person */
  async about(person) {
    return this.#over(await this.#store.about(person), ([, value]) => value.people?.includes(person));
  }

  /**
   * @param {Row[]} stored
   * @param {(row: Row) => boolean} isWanted
   */
  #over(stored, isWanted) {
    const unchanged = stored.filter(([key]) => !this.#changes.has(JSON.stringify(key)));
    return [
      ...unchanged,
      ...[...this.#changes.values()].filter((row) => row[1] !== undefined && isWanted(row)),
    ];
  }
}
