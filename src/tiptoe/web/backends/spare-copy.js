/**
 * The host's copy of a served game that nobody plays from far away. If the server goes, the game can carry
 * on from it as one of the device's tables. Marks stay with the server's table.
 */

import { Refusal } from "../ui/refusal.js";
import { forget, keep, recall } from "../ui/storage.js";
import { noteVisit, spareKey, visitTo } from "./my-tables.js";
import { RemoteTable } from "./remote/table.js";

/** @import { Step } from "../types.js" */
/** @import { Backend, Connection, Lists, TableHandle } from "./backend.js" */
/** @typedef {{record: {moves: string[]}, practice: Lists, revision: number}} Copy */

/** @param {string} id */
export function spareCopyOf(id) {
  return recall(spareKey(id), /** @type {Copy | null} */ (null));
}

/**
 * Makes one of the device's tables from the copy. From then on the old table's address leads to it.
 * @param {Backend} backend
 * @param {string} id of a table with a spare copy
 */
export async function carryOn(backend, id) {
  const copy = spareCopyOf(id);
  if (!copy) return; // Another tab or touch was quicker.
  forget(spareKey(id));
  const table = await backend.adopt(copy.record, copy.practice).catch((error) => {
    keep(spareKey(id), copy);
    throw error;
  });
  noteVisit(table.id, { token: table.token, game: table.game, players: table.players, earlier: id });
  noteVisit(id, { over: true, carriedOn: table.id });
}

/** A served table whose connection brings the copy up to date before its listener shows anything. */
export class CopiedTable extends RemoteTable {
  /** @type {TableHandle["connect"]} */
  connect(table, listener) {
    const connection = super.connect(table, {
      ...listener,
      moved(steps) {
        keeper.update(steps);
        listener.moved(steps);
      },
      changed() {
        keeper.update(null);
        listener.changed();
      },
    });
    const keeper = new Keeper(connection);
    keeper.update(null);
    return connection;
  }
}

class Keeper {
  #connection;
  #fetching = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  get #wanted() {
    const { table, you, open } = this.#connection;
    const playing = table.state.next !== null && !table.next_table;
    return open && playing && you.host && !table.players.some(({ remote }) => remote);
  }

  /** @param {Step[] | null} steps those since the last update, if they are known */
  update(steps) {
    const { id, version, revision } = this.#connection.table;
    if (visitTo(id).carriedOn || !this.#wanted) return forget(spareKey(id));
    const copy = spareCopyOf(id);
    if (copy && steps?.length) {
      for (const step of steps)
        if (step.version === copy.record.moves.length + 1) copy.record.moves.push(step.move);
      keep(spareKey(id), copy);
    }
    const whole = copy?.record.moves.length === version;
    // A copy that lacks a move which was seen is worse than none.
    if (copy && copy.record.moves.length < version) forget(spareKey(id));
    if (!(whole && copy.revision === revision) && this.#connection.reachable) this.#fetch();
  }

  async #fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    const { handle, table } = this.#connection;
    try {
      const [file, marks] = await Promise.all([handle.record(), handle.practice()]);
      const record = JSON.parse(await file.text());
      const { summary: _, ...practice } = marks;
      if (this.#wanted && record.moves.length >= this.#connection.table.version)
        keep(spareKey(table.id), { record, practice, revision: table.revision });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error; // The next change tries again.
    } finally {
      this.#fetching = false;
    }
  }
}
