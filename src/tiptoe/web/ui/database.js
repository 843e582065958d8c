/**
 * What this device keeps that is too big for storage.js, or that two tabs may race to write.
 *
 * It is one IndexedDB store of JSON values. A key is a list, whose first part says what kind of thing it is,
 * such as ["table", id, 3]. Save everything takes whatever is here, so a new kind needs no code there.
 */

import { Transaction } from "./transaction.js";

/** @import { Key, Row } from "./transaction.js" */

const NAME = "tiptoe";
const FORMAT = 2;
const STORE = "rows";
/** Safari sometimes never answers. */
const PATIENCE_MS = 10_000;

/** Each method rejects if storage is blocked or full. */
export class Database {
  /** Safari can lose its connection to IndexedDB, and only a new page then gets another. */
  isLost = false;
  #hasWorked = false;
  #factory;
  /** @type {Promise<IDBDatabase> | undefined} */
  #opened;

  /** @param {() => IDBFactory} [factory] merely looking at it throws where storage is blocked */
  constructor(factory = () => indexedDB) {
    this.#factory = factory;
  }

  /**
   * Stores all of the rows or, if any of their keys is taken, none.
   * @param {Row[]} rows
   * @param {Key[]} [needed] rows that must still be there
   * @returns {Promise<boolean>} whether they are stored
   */
  async add(rows, needed = []) {
    try {
      return await this.transact("readwrite", async (store) => {
        if ((await Promise.all(needed.map((key) => store.count(key)))).includes(0)) return false;
        await Promise.all(rows.map(([key, value]) => store.add(key, value)));
        return true;
      });
    } catch (error) {
      if (error instanceof DOMException && error.name === "ConstraintError") return false;
      throw error;
    }
  }

  /** @param {Key} start */
  read(start) {
    return this.transact("readonly", (store) => store.read(start));
  }

  /** @param {Key} start */
  count(start) {
    return this.transact("readonly", (store) => store.count(start));
  }

  /** @param {Key} start */
  remove(start) {
    return this.transact("readwrite", (store) => store.remove(start));
  }

  /**
   * Does all of the work or none, and gives its result once it is on disk. iOS drops the connection of a
   * page that has been asleep, so work that meets a dead one is begun again on a new one.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: Transaction) => Promise<T>} work which may wait only for its store
   */
  transact(mode, work) {
    return this.#attempt(mode, work).catch((error) => {
      if (!isDeadConnection(error)) throw error;
      this.#opened = undefined;
      return this.#attempt(mode, work).catch((error) => {
        this.isLost = this.#hasWorked && isDeadConnection(error);
        throw error;
      });
    });
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: Transaction) => Promise<T>} work
   */
  async #attempt(mode, work) {
    const result = await new Transaction(await this.#begin(mode), PATIENCE_MS).run(work);
    this.#hasWorked = true;
    this.isLost = false;
    return result;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    try {
      this.#opened ??= this.#open();
      const transaction = (await this.#opened).transaction(STORE, mode, { durability: "strict" });
      return transaction.objectStore(STORE);
    } catch (error) {
      this.#opened = undefined;
      throw error;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    const request = this.#factory().open(NAME, FORMAT);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("IndexedDB does not answer")), PATIENCE_MS);
      request.onupgradeneeded = ({ oldVersion }) => {
        clearTimeout(timer); // Indexing years of rows takes a while.
        if (oldVersion < 1) request.result.createObjectStore(STORE);
        request.transaction?.objectStore(STORE).createIndex("people", "people", { multiEntry: true });
      };
      request.onerror = () => {
        clearTimeout(timer);
        reject(request.error);
      };
      request.onsuccess = () => {
        clearTimeout(timer);
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
    });
  }
}

/** @param {unknown} error */
function isDeadConnection(error) {
  return error instanceof DOMException && ["InvalidStateError", "UnknownError"].includes(error.name);
}
