/** Keeps a page's copy of one of the device's tables up to date, whichever tab changes it. */

import { Refusal } from "../../ui/refusal.js";
import { DEVICE_TOKEN } from "../my-tables.js";

/** @import { Table } from "../../types.js" */
/** @import { Connection, Listener, TableHandle } from "../backend.js" */

/** @implements {Connection} */
export class DeviceConnection {
  reachable = true;
  token = DEVICE_TOKEN;
  you = { host: true, seats: [] };
  #listener;
  #closed = new AbortController();

  /**
   * @param {TableHandle} handle
   * @param {Table} table
   * @param {Listener} listener
   */
  constructor(handle, table, listener) {
    this.handle = handle;
    this.table = table;
    this.#listener = listener;
    // A tab notes its visit after every change, and that is a `storage` event here. BroadcastChannel
    // would need iOS 15.4.
    for (const type of ["storage", "pageshow", "visibilitychange"])
      addEventListener(type, () => document.hidden || this.refresh(), { signal: this.#closed.signal });
  }

  get open() {
    return !this.#closed.signal.aborted;
  }

  close() {
    this.#closed.abort();
  }

  /** @param {string} [move] */
  async move(move) {
    try {
      this.#take(await this.handle.move(this.table.version, move));
    } catch (error) {
      await this.refresh();
      throw error;
    }
  }

  /** @type {Connection["change"]} */
  async change(request) {
    try {
      return await request(this.handle);
    } finally {
      await this.refresh();
    }
  }

  async useToken() {}

  poke() {}

  async refresh() {
    try {
      this.#take(await this.handle.get(this.table.version));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!this.open) return;
      this.close();
      this.#listener.gone();
    }
  }

  /** @param {Table} table */
  #take(table) {
    if (!this.open) return;
    const { version, unkept } = this.table;
    this.table = table;
    // Moves that could not be stored have given way to another tab's.
    const replaced = unkept && !table.unkept;
    if (replaced || table.version < version) this.#listener.moved(null);
    else if (table.version === version) this.#listener.changed();
    else this.#listener.moved(table.steps?.filter((step) => step.version > version) ?? null);
  }
}
