/**
 * The host's copy of a served game that nobody plays from far away. If the server goes, the game can carry
 * on from it as one of the device's tables. The names are in its visit, and so can be erased.
 */

import { Refusal } from "../ui/refusal.js";
import { forget, keep, recall } from "../ui/storage.js";
import { isOnDevice, noteVisit, spareKey, visitTo } from "./my-tables.js";
import { RemoteTable } from "./remote/table.js";

/** @import { Step } from "../types.js" */
/** @import { Backend, Connection, TableHandle } from "./backend.js" */
/** @typedef {{record: {moves: string[]}}} Copy */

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
  if (!copy || visitTo(id).carriedOn) return; // Another tab or touch was quicker.
  forget(spareKey(id));
  await adopt(backend, id, copy.record).catch((error) => {
    keep(spareKey(id), copy);
    throw error;
  });
}

/**
 * Makes the next game: on the server or, if that is away and nobody plays from far away, on this device.
 * @param {Backend} backend
 * @param {Connection} connection
 */
export async function playAgain(backend, connection) {
  try {
    await connection.change((handle) => handle.again());
  } catch (error) {
    const { id, edition, together, look, next_table } = connection.table;
    const isAway = error instanceof Refusal && error.passing && !isOnDevice(id);
    if (!isAway || next_table || !isAllHere(connection)) throw error;
    const record = { format: 2, edition, together, look, moves: [] };
    await adopt(backend, id, record);
  }
}

/** @param {Connection} connection */
function isAllHere({ table, you }) {
  return you.host && !table.players.some(({ remote }) => remote);
}

/**
 * @param {Backend} backend
 * @param {string} id of the served table whose place it takes
 * @param {Copy["record"]} record
 */
async function adopt(backend, id, record) {
  const { players = [], seating } = visitTo(id);
  const table = await backend.adopt({ ...record, players });
  const turn = record.moves.length && seating?.turn ? { ...seating.turn, table: table.id } : seating?.turn;
  const carried = { players, seating: seating && { ...seating, turn }, earlier: id };
  noteVisit(table.id, { token: table.token, game: table.game, ...carried });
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
    const { table, open } = this.#connection;
    const playing = table.state.next !== null && !table.next_table;
    return open && playing && isAllHere(this.#connection);
  }

  /** @param {Step[] | null} steps those since the last update, if they are known */
  update(steps) {
    const { id, version } = this.#connection.table;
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
    if (!whole && this.#connection.reachable) this.#fetch();
  }

  async #fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    const { handle, table } = this.#connection;
    try {
      const { players: _, ...record } = JSON.parse(await (await handle.record()).text());
      if (this.#wanted && record.moves.length >= this.#connection.table.version)
        keep(spareKey(table.id), { record });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error; // The next change tries again.
    } finally {
      this.#fetching = false;
    }
  }
}
