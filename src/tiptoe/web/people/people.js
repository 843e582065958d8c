/** What this device knows of people: who they are, their lists, their marks and their pictures. */

import { isOnDevice, myTables } from "../backends/my-tables.js";
import { Refusal } from "../ui/refusal.js";
import { keep, keysFrom, newId, recall } from "../ui/storage.js";
import { DraftStore, DraftValues } from "./drafts.js";
import { linkSeatsByName, nameSeats } from "./games.js";
import { Merger } from "./merger.js";
import { RECORD_KINDS } from "./records.js";
import { Roster } from "./roster.js";

/** @import { Backend } from "../backends/backend.js" */
/** @import { Database } from "../ui/database.js" */
/** @import { Row, Transaction } from "../ui/transaction.js" */
/** @import { Store } from "./merger.js" */
/** @import { Session } from "./sessions.js" */
/** @typedef {{store: Transaction, values: DraftValues, merger: Merger}} Change */

/** The value that says in which format the device's things are. Without it, they are in the first. */
export const FORMAT_KEY = "format";
export const FORMAT = 2;
/** How the keys begin under which rows wait in local storage until the database has them. */
export const OUTBOX = "unkept.rows.";

/**
 * Each method refuses if storage is blocked or full, and has then changed nothing. It fires `change` after a
 * write, whether that worked or not.
 */
export class People extends EventTarget {
  /** Whether rows in the outbox have been tried, and refused. */
  hasUnkept = false;
  /** @type {Promise<unknown> | undefined} */
  #upgraded;

  /** @param {Database} database */
  constructor(database) {
    super();
    this.database = database;
  }

  /** Settles once what an earlier release stored is in today's format. */
  ready() {
    this.#upgraded ??= this.#upgrade().catch((error) => {
      this.#upgraded = undefined;
      throw this.refusalFor(error);
    });
    return this.#upgraded;
  }

  roster() {
    return this.#read(rosterIn);
  }

  /**
   * @param {string} person
   * @returns {Promise<Session[]>}
   */
  async sessionsOf(person) {
    return (await this.#read((store) => store.about(person))).map(([, session]) => session);
  }

  /**
   * @param {string} id
   * @returns {Promise<Session | undefined>}
   */
  session(id) {
    return this.#read((store) => store.get(["session", id]));
  }

  /** Where everyone is in each of their lists. */
  places() {
    return this.#read((store) => store.read(["place"]));
  }

  /**
   * @param {string} id
   * @returns {Promise<string | undefined>} a data address
   */
  medium(id) {
    return this.#read((store) => store.get(["medium", id]));
  }

  async mediaKept() {
    return new Set((await this.#read((store) => store.keys(["medium"]))).map(([, id]) => String(id)));
  }

  /** @param {Row[]} rows */
  save(...rows) {
    return this.change(async ({ merger }) => {
      for (const row of rows) await merger.take(row);
    });
  }

  /** For when a person has been renamed, or put in a seat. */
  nameSeats() {
    return this.change(async ({ store, values }) => nameSeats(store, values, await rosterIn(store)));
  }

  /**
   * Brings in the marks that a server holds from when servers kept them. It never refuses, and may be slow.
   * @param {Backend} backend
   * @returns {Promise<boolean>} whether there was anything to ask about
   */
  async catchUp(backend) {
    try {
      await this.ready();
      const older = myTables().filter(
        ({ id, broughtIn, players }) => players && !broughtIn && !isOnDevice(id),
      );
      if (!older.length || !backend.can("invite")) return false;
      const { bringInServedGames } = await import("./older-games.js").catch(unreachable);
      await bringInServedGames(this, backend, older);
    } catch (error) {
      unlessRefused(error);
    }
    return true;
  }

  /**
   * For what must not wait for the disk, nor be lost if the disk refuses, such as a mark. Every read shows it
   * from now on, and every later write tries it again.
   * @param {Row[]} rows
   */
  keep(...rows) {
    keep(OUTBOX + newId(), rows);
    return this.flush();
  }

  /** Never refuses. */
  async flush() {
    if (keysFrom(OUTBOX).length) await this.change(async () => {}).catch(unlessRefused);
  }

  /**
   * @param {"group" | "list"} kind
   * @param {string} id
   */
  discard(kind, id) {
    return this.change(({ merger }) => merger.discard(kind, id));
  }

  /**
   * Makes one person of two.
   * @param {string} id
   * @param {string} into the one whose name and character stay
   */
  join(id, into) {
    return this.change(async ({ store, values, merger }) => {
      await merger.bury(id, into);
      await nameSeats(store, values, await rosterIn(store));
    });
  }

  /**
   * @param {string} id
   * @param {string[]} [lists] of theirs, which go too
   */
  erase(id, lists = []) {
    return this.change(async ({ store, values, merger }) => {
      const before = await rosterIn(store);
      const person = before.person(id);
      if (!person) return;
      await linkSeatsByName(store, values, before, person);
      await merger.bury(person.id, null);
      for (const list of lists) await merger.discard("list", list, { leaveGrave: true });
      await nameSeats(store, values, await rosterIn(store));
    });
  }

  /**
   * Changes the database and local storage, both or neither.
   * @template T
   * @param {(change: Change) => Promise<T>} work
   * @param {{mayRevive?: boolean}} [options]
   */
  async change(work, options) {
    try {
      await this.ready();
      const result = await this.#commit(work, options);
      this.hasUnkept = false;
      return result;
    } catch (error) {
      this.hasUnkept = keysFrom(OUTBOX).length > 0;
      throw this.refusalFor(error);
    } finally {
      this.dispatchEvent(new Event("change"));
    }
  }

  /** @param {unknown} error from the database, or else one that stays as it is */
  refusalFor(error) {
    if (error instanceof Refusal || error instanceof TypeError) return error;
    return new Refusal(422, {
      detail: String(error),
      code: this.database.isLost ? "storage-lost" : "storage-full",
    });
  }

  /**
   * @template T
   * @param {(change: Change) => Promise<T>} work
   * @param {{mayRevive?: boolean}} [options]
   */
  async #commit(work, options) {
    let values = new DraftValues();
    try {
      const result = await this.database.transact("readwrite", async (store) => {
        values.rollBack(); // This may be the second try.
        values = new DraftValues();
        const merger = await Merger.open(store, options);
        await takeOutbox(merger, values);
        const result = await work({ store, values, merger });
        await merger.finish();
        values.prepare();
        return result;
      });
      values.commit();
      return result;
    } catch (error) {
      values.rollBack();
      throw error;
    }
  }

  /**
   * @template T
   * @param {(store: Store) => Promise<T>} work
   */
  async #read(work) {
    await this.ready();
    // Taken first: a write that is under way would otherwise empty the outbox after this has read the disk.
    const waiting = new DraftValues().entries(OUTBOX).flatMap(([, rows]) => rows);
    const reading = this.database.transact("readonly", async (stored) => {
      if (!waiting.length) return work(stored);
      const store = new DraftStore(stored);
      const merger = await Merger.open(store);
      for (const row of waiting) await merger.take(row);
      return work(store);
    });
    return reading.catch((error) => Promise.reject(this.refusalFor(error)));
  }

  async #upgrade() {
    if (recall(FORMAT_KEY, 1) >= FORMAT) return;
    if (["table.", "practice.", "line-up."].some((start) => keysFrom(start).length)) {
      const { upgradeDevice } = await import("./upgrade.js").catch(unreachable);
      await this.#commit(upgradeDevice);
    }
    keep(FORMAT_KEY, FORMAT);
  }
}

/** @param {Store} store */
export async function rosterIn(store) {
  return new Roster((await Promise.all(RECORD_KINDS.map((kind) => store.read([kind])))).flat());
}

/**
 * For code that is loaded when it is wanted, by which time the server may have gone.
 * @param {unknown} error
 * @returns {never}
 */
export function unreachable(error) {
  throw new Refusal(0, { detail: String(error) });
}

/** @param {unknown} error */
export function unlessRefused(error) {
  if (!(error instanceof Refusal)) throw error;
}

/**
 * @param {Merger} merger
 * @param {DraftValues} values
 */
async function takeOutbox(merger, values) {
  const waiting = values.entries(OUTBOX);
  for (const row of waiting.flatMap(([, rows]) => rows)) await merger.take(row);
  for (const [key] of waiting) values.set(key, undefined);
}
