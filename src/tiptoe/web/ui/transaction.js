/** One IndexedDB transaction, with promises. */

/** @typedef {(string | number)[]} Key */
/** @typedef {[key: Key, value: any]} Row */

const ROWS_IN_A_PAGE = 100;

/** Where a method takes the `start` of a key, it means every row whose key begins so. */
export class Transaction {
  #store;
  #patience;
  #timer = 0;

  /**
   * @param {IDBObjectStore} store
   * @param {number} patience how long it may go without an answer, in milliseconds
   */
  constructor(store, patience) {
    this.#store = store;
    this.#patience = patience;
  }

  /**
   * @template T
   * @param {(store: Transaction) => Promise<T>} work
   */
  async run(work) {
    const { transaction } = this.#store;
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("IndexedDB does not answer"));
    });
    // Safari freezes a page that is left, and a transaction frozen with it holds up every later page's.
    addEventListener("pagehide", this.#giveUp);
    this.#waitAfresh();
    try {
      return (await Promise.all([work(this), ended]))[0];
    } catch (error) {
      this.#giveUp();
      throw transaction.error ?? error;
    } finally {
      clearTimeout(this.#timer);
      removeEventListener("pagehide", this.#giveUp);
    }
  }

  /** @param {Key} key */
  get(key) {
    return this.#answer(this.#store.get(key));
  }

  /** @type {(...row: Row) => Promise<unknown>} */
  put(key, value) {
    return this.#answer(this.#store.put(value, key));
  }

  /** @type {(...row: Row) => Promise<unknown>} a key that is taken ends the transaction */
  add(key, value) {
    return this.#answer(this.#store.add(value, key));
  }

  /** @param {Key} start */
  remove(start) {
    return this.#answer(this.#store.delete(beginning(start)));
  }

  /** @param {Key} start */
  count(start) {
    return this.#answer(this.#store.count(beginning(start)));
  }

  /** @param {Key} start */
  async keys(start) {
    return /** @type {Key[]} */ (await this.#answer(this.#store.getAllKeys(beginning(start))));
  }

  /** @param {Key} start */
  read(start) {
    return this.#rows(this.#store, beginning(start));
  }

  /** @param {string} person the rows that list this id under `people` */
  about(person) {
    return this.#rows(this.#store.index("people"), IDBKeyRange.only(person));
  }

  /** Every row, a few at a time. */
  async *pages() {
    let page = await this.#rows(this.#store, beginning([]), ROWS_IN_A_PAGE);
    while (page.length) {
      yield page;
      const rest = IDBKeyRange.lowerBound(page[page.length - 1][0], true);
      page = await this.#rows(this.#store, rest, ROWS_IN_A_PAGE);
    }
  }

  /**
   * Waits for something else. A transaction with nothing to do commits, so this keeps it busy meanwhile.
   * @template T
   * @param {Promise<T>} promise
   */
  async outlast(promise) {
    /** @type {(() => T) | undefined} */
    let outcome;
    promise.then(
      (value) => {
        outcome = () => value;
      },
      (error) => {
        outcome = () => {
          throw error;
        };
      },
    );
    while (!outcome) await this.get([]);
    return outcome();
  }

  /**
   * @param {IDBObjectStore | IDBIndex} source
   * @param {IDBKeyRange} range
   * @param {number} [most]
   * @returns {Promise<Row[]>} in order
   */
  async #rows(source, range, most) {
    const [keys, values] = await Promise.all([
      this.#answer(source.getAllKeys(range, most)),
      this.#answer(source.getAll(range, most)),
    ]);
    return keys.map((key, i) => [/** @type {Key} */ (key), values[i]]);
  }

  /**
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  #answer(request) {
    return new Promise((resolve, reject) => {
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        this.#waitAfresh();
        resolve(request.result);
      };
    });
  }

  #waitAfresh() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#giveUp, this.#patience);
  }

  #giveUp = () => {
    try {
      this.#store.transaction.abort();
    } catch {
      // It has ended, or is committing.
    }
  };
}

/**
 * A list sorts after every number and text.
 * @param {Key} start
 */
function beginning(start) {
  return IDBKeyRange.bound(start, [...start, []]);
}
