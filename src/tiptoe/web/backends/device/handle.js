/** One of the device's tables, as a page sees it. Whoever has the device is the host. */

import { DeviceConnection } from "./connection.js";
import * as decisions from "./decisions.js";
import { needsPython } from "./refusals.js";
import { sheetOf, summaryOf } from "./summary.js";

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
    return this.#write((table) => decisions.handOverSeat(table, seat, holder));
  }

  /** Cheers are for other devices. */
  cheer() {
    return this.get();
  }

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

  async practice() {
    const table = await this.#lobby.read(this.#id);
    const { lists, repeats, perTurn } = table.practice;
    return { lists, repeats, summary: summaryOf(table), ...(perTurn > 1 && { per_turn: perTurn }) };
  }

  /**
   * The words are wanted in the game being played, so they also reach the one that Play again has made.
   * @type {TableHandle["setPractice"]}
   */
  async setPractice(lists) {
    const table = await this.#write((table) => decisions.setLists(table, lists));
    const latest = (await this.#lobby.runOf(this.#id)).pop() ?? this.#id;
    if (latest !== this.#id) await this.#lobby.write(latest, (table) => decisions.setLists(table, lists));
    return table;
  }

  /** @type {TableHandle["mark"]} */
  mark(mark) {
    return this.#write((table) => decisions.markWord(table, mark));
  }

  /** @param {string} id */
  undoMark(id) {
    return this.#write((table) => decisions.undoMark(table, id));
  }

  async marks() {
    const { practice } = await this.#lobby.read(this.#id);
    return {
      marks: [...practice.marks].map(([id, { at, seat, word, mark }]) => ({ id, at, seat, word, mark })),
    };
  }

  async practiceCsv(separator = "comma") {
    return sheetOf(await this.#lobby.read(this.#id), separator === "comma" ? "," : ";");
  }

  /** @param {Parameters<Lobby["write"]>[1]} decide */
  async #write(decide) {
    return (await this.#lobby.write(this.#id, decide)).view();
  }
}
