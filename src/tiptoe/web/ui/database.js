/**
 * What this device keeps that is too big for storage.js, or that two tabs may race to write.
 *
 * It is one IndexedDB store of JSON values. A key is a list, whose first part says what kind of thing it is,
 * such as ["table", id, 3]. Save everything takes whatever is here, so a new kind needs no code there.
 */

/** @typedef {(string | number)[]} Key */
/** @typedef {[key: Key, value: any]} Row */

const NAME = "tiptoe";
const FORMAT = 1;
const STORE = "rows";
/** Safari sometimes never answers. */
const PATIENCE_MS = 10_000;

/** Each method rejects if storage is blocked or full. */
export class Database {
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
    let isMissing = false;
    try {
      await this.#transact("readwrite", (store) => {
        for (const found of needed.map((key) => store.count(key)))
          found.onsuccess = () => {
            isMissing = !found.result;
            if (isMissing) store.transaction.abort();
          };
        return rows.map(([key, value]) => store.add(value, key));
      });
      return true;
    } catch (error) {
      if (isMissing || (error instanceof DOMException && error.name === "ConstraintError")) return false;
      throw error;
    }
  }

  /**
   * @param {Key} start
   * @returns {Promise<Row[]>} those whose keys begin so, in order
   */
  async read(start) {
    const range = beginning(start);
    const [keys, values] = await this.#transact("readonly", (store) => [
      store.getAllKeys(range),
      store.getAll(range),
    ]);
    return keys.map((/** @type {Key} */ key, /** @type {number} */ i) => [key, values[i]]);
  }

  /**
   * @param {Key} start
   * @returns {Promise<number>} how many rows `read` would give
   */
  async count(start) {
    return (await this.#transact("readonly", (store) => [store.count(beginning(start))]))[0];
  }

  /** @param {Key} start */
  async remove(start) {
    await this.#transact("readwrite", (store) => [store.delete(beginning(start))]);
  }

  /**
   * Gives the results once they are on disk.
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest[]} ask
   * @returns {Promise<any[]>}
   */
  async #transact(mode, ask) {
    const transaction = await this.#begin(mode).catch(() => this.#begin(mode));
    const requests = ask(transaction.objectStore(STORE));
    // Safari freezes a page that is left, and a transaction frozen with it holds up every later page's.
    const giveUp = () => {
      try {
        transaction.abort();
      } catch {
        // It is already committing.
      }
    };
    const timer = setTimeout(giveUp, PATIENCE_MS);
    addEventListener("pagehide", giveUp);
    try {
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(requests.map(({ result }) => result));
        transaction.onabort = () => reject(transaction.error ?? new Error("IndexedDB does not answer"));
      });
    } finally {
      clearTimeout(timer);
      removeEventListener("pagehide", giveUp);
    }
  }

  /**
   * iOS drops the connection of a page that has been asleep, so one that fails is opened afresh.
   * @param {IDBTransactionMode} mode
   */
  async #begin(mode) {
    try {
      this.#opened ??= this.#open();
      return (await this.#opened).transaction(STORE, mode, { durability: "strict" });
    } catch (error) {
      this.#opened = undefined;
      throw error;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    const request = this.#factory().open(NAME, FORMAT);
    /** @type {Promise<IDBDatabase>} */
    const opening = new Promise((resolve, reject) => {
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onerror = () => reject(request.error);
      const timer = setTimeout(() => reject(new Error("IndexedDB does not answer")), PATIENCE_MS);
      request.onsuccess = () => {
        clearTimeout(timer);
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
    });
    return opening;
  }
}

/**
 * A list sorts after every number and text.
 * @param {Key} start
 */
function beginning(start) {
  return IDBKeyRange.bound(start, [...start, []]);
}
