/** One of the device's tables, as a page sees it. Whoever has the device is the host. */

import { DeviceConnection } from "./connection.js";
import * as decisions from "./decisions.js";
import { needsPython } from "./refusals.js";

/** @import { Step, Table } from "../../types.js" */
/** @import { TableHandle } from "../backend.js" */
/** @import { Lobby } from "./lobby.js" */

/** @implements {TableHandle} */
export class DeviceTable {
  #lobby;
  #id;

  /**
   * @param {Lobby} lobby
   * @param {string} id
   */
  constructor(lobby, id) {
    this.#lobby = lobby;
    this.#id = id;
  }

  /** @param {number} [since] */
  async get(since) {
    return (await this.#lobby.read(this.#id)).view(since);
  }

  /** @type {TableHandle["move"]} */
  async move(version, move) {
    const table = await this.#lobby.write(this.#id, (table) => decisions.move(table, version, move));
    return /** @type {Table & {steps: Step[]}} */ (table.view(version));
  }

  /** @type {TableHandle["connect"]} */
  connect(table, listener) {
    return new DeviceConnection(this, table, listener);
  }

  takeSeat() {
    return Promise.reject(needsPython("invitations"));
  }

  /** @type {TableHandle["setHolder"]} */
  setHolder(seat, holder) {
    return this.#lobby.write(this.#id, (table) => decisions.handOverSeat(table, seat, holder));
  }

  /** Cheers and cards are for other devices. */
  async cheer() {}

  async showCard() {}

  async again() {
    return (await this.#lobby.playAgain(this.#id)).view();
  }

  delete() {
    return this.#lobby.delete(this.#id);
  }

  async deleteRun() {
    for (const id of await this.#lobby.runOf(this.#id)) await this.#lobby.delete(id);
  }

  async record() {
    const table = await this.#lobby.read(this.#id);
    return new Blob([JSON.stringify(table.record())], { type: "application/json" });
  }
}
