/**
 * The device's tables, and the one way in which they change: decide, store, and only then show.
 *
 * As on a server, an entry's key is its table and its number, so of two tabs that race only one can store
 * the next. What the database refuses waits in local storage, and every change tries again.
 */

import { loadRules } from "../../games/registry.js";
import { draw } from "../../rules/game.js";
import { Refusal } from "../../ui/refusal.js";
import { forget, keep, recall } from "../../ui/storage.js";
import { DEVICE_PREFIX, unkeptKey } from "../my-tables.js";
import { refusing } from "./refusals.js";
import { TABLE_FORMAT, Table } from "./table.js";

/** @import { Database } from "../../ui/database.js" */
/** @import { Row } from "../../ui/transaction.js" */
/** @import { Entry, Setup } from "./table.js" */
/** @typedef {{setup: Setup, log: Entry[], stored: number}} Unkept a whole table, and how much of it was stored */

const KIND = "table";

export class Lobby {
  #database;
  /** @type {Map<string, Table>} */
  #tables = new Map();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /**
   * @param {object} record with no moves
   * @param {Entry[]} [log] what has happened so far
   */
  create(record, log = []) {
    return this.#inTurn(async () => {
      const table = await deal({ format: TABLE_FORMAT, record }, log);
      await this.#store([table, []]);
      return table;
    });
  }

  /** @param {string} id */
  read(id) {
    return this.#inTurn(() => this.#catchUp(id));
  }

  /**
   * @param {string} id
   * @param {(table: Table) => Entry | null} decide
   */
  write(id, decide) {
    return this.#inTurn(async () => {
      // Looking for another tab's entries first would double a child's wait, and the key refuses a fork.
      const known = this.#tables.get(id);
      const hopeful =
        known &&
        (await Promise.resolve(known)
          .then(decide)
          .catch(() => null));
      if (hopeful && (await this.#store([known, [hopeful]]))) return known;
      for (;;) {
        const table = await this.#catchUp(id);
        const entry = decide(table);
        if (entry === null || (await this.#store([table, [entry]]))) return table;
      }
    });
  }

  /**
   * The next table, with the same edition and seats. It is made once.
   * @param {string} id
   */
  playAgain(id) {
    return this.#inTurn(async () => {
      for (;;) {
        this.#tables.delete(id); // Another tab may have changed a name, or erased one.
        const old = await this.#catchUp(id);
        const made = old.nextTable && (await this.#catchUp(old.nextTable).catch(unlessGone));
        if (made) return made;
        const next = await deal(old.forPlayingAgain(), []);
        if (await this.#store([next, []], [old, [{ type: "again", next_table: next.id }]])) return next;
      }
    });
  }

  /**
   * The ids of the tables that Play again has joined to this one, oldest first.
   * @param {string} id
   */
  runOf(id) {
    return this.#inTurn(async () => {
      const find = async (/** @type {string | null | undefined} */ id) =>
        id && this.#catchUp(id).catch(unlessGone);
      const run = [await this.#catchUp(id)];
      for (let table = await find(run[0].nextTable); table; table = await find(table.nextTable))
        run.push(table);
      for (let table = await find(run[0].setup.earlier); table; table = await find(table.setup.earlier))
        run.unshift(table);
      return run.map((table) => table.id);
    });
  }

  /** @param {string} id */
  delete(id) {
    return this.#inTurn(async () => {
      const { stored } = await this.#catchUp(id);
      if (stored) await this.#database.remove([KIND, id]).catch(refuseAsUnreadable);
      this.#tables.delete(id);
      forget(unkeptKey(id));
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const result = this.#last.then(() => refusing(work));
    this.#last = result.catch(() => {});
    return result;
  }

  /**
   * The table with whatever another tab has added. What is stored wins over what could not be.
   * @param {string} id
   */
  async #catchUp(id) {
    let table = this.#tables.get(id);
    if (table?.stored === 0) return table;
    if (table && (await this.#database.count([KIND, id]).catch(() => null)) === table.stored) return table;
    const rows = await this.#database.read([KIND, id]).catch(() => null);
    if (!rows && table) return table;
    this.#tables.delete(id);
    const stored = rows?.map(([, value]) => value);
    const unkept = unkeptBeyond(id, stored);
    if (!unkept && !stored) return refuseAsUnreadable();
    if (!unkept && !stored?.length)
      throw new Refusal(404, { detail: "there is no such table", code: "no-such-table" });
    const [setup, ...log] = unkept ? [unkept.setup, ...unkept.log] : (stored ?? []);
    const games = await rulesFor(setup);
    try {
      if (setup.format !== TABLE_FORMAT) refuseAsUnreadable();
      table = new Table(id, setup, games);
      for (const entry of log) table.apply(entry);
    } catch {
      return refuseAsUnreadable();
    }
    table.stored = stored?.length ?? unkept?.stored ?? 0;
    this.#tables.set(id, table);
    if (unkept && stored) await this.#store([table, []]);
    return table;
  }

  /**
   * Adds entries to tables, all or none.
   * @param {[Table, Entry[]][]} changes
   * @returns {Promise<boolean>} false if another tab was quicker
   */
  async #store(...changes) {
    const rows = changes.flatMap(([{ id, setup, log, stored }, entries]) =>
      [setup, ...log, ...entries]
        .map((value, number) => /** @type {Row} */ ([[KIND, id, number], value]))
        .slice(stored),
    );
    const setups = changes.flatMap(([{ id, stored }]) => (stored ? [[KIND, id, 0]] : []));
    const outcome = await this.#database.add(rows, setups).catch(() => "unkept");
    if (!outcome) {
      for (const [{ id }] of changes) this.#tables.delete(id);
      return false;
    }
    for (const [table, entries] of changes) {
      for (const entry of entries) table.apply(entry);
      const { id, setup, log } = table;
      if (outcome === true) table.stored = log.length + 1;
      if (outcome === true) forget(unkeptKey(id));
      else keep(unkeptKey(id), { setup, log, stored: table.stored });
      this.#tables.set(table.id, table);
    }
    return true;
  }
}

/**
 * A new table with its cards dealt.
 * @param {Setup} setup
 * @param {Entry[]} first
 */
async function deal(setup, first) {
  const id =
    DEVICE_PREFIX + crypto.getRandomValues(new Uint32Array(3)).reduce((text, n) => text + n.toString(36), "");
  const table = new Table(id, setup, await rulesFor(setup));
  for (const entry of first) table.apply(entry);
  while (table.game.state.next === table.game.rules.dealtStep) table.apply(draw(table.game.odds));
  return table;
}

/**
 * The copy that an earlier page could not store, if it goes on from what is stored.
 * @param {string} id
 * @param {unknown[] | undefined} stored undefined if it cannot be read
 */
function unkeptBeyond(id, stored) {
  const unkept = recall(unkeptKey(id), /** @type {Unkept | null} */ (null));
  if (!unkept || !stored) return unkept;
  const [, ...log] = stored;
  const goesOn = JSON.stringify(unkept.log.slice(0, log.length)) === JSON.stringify(log);
  if (goesOn && stored.length >= unkept.stored && stored.length <= unkept.log.length) return unkept;
  forget(unkeptKey(id));
  return null;
}

/** @param {Setup | null} setup which may be damaged */
function rulesFor(setup) {
  return loadRules(setup?.record?.edition?.game).catch((error) => {
    throw new Refusal(0, { detail: String(error) });
  });
}

/**
 * It may still be there, so unlike a deleted table it must not be forgotten.
 * @returns {never}
 */
function refuseAsUnreadable() {
  throw new Refusal(404, { detail: "this device cannot read the table", code: "unreadable" });
}

/** @param {Refusal} error */
function unlessGone(error) {
  if (!error.gone) throw error;
}
