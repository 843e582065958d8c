/** One of the device's tables, as a page sees it. Whoever has the device is the host. */

import { DeviceConnection } from "./connection.js";
import * as decisions from "./decisions.js";
import { needsPython } from "./refusals.js";

/** @import { Step, Table } from "../../types.js" */
/** @import { Lists, TableHandle } from "../backend.js" */
/** @import { Lobby } from "./lobby.js" */

/** Where a cell could start, also for a spreadsheet that splits at semicolons, before a formula's first sign. */
const BEFORE_FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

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

  async record() {
    const table = await this.#lobby.read(this.#id);
    return new Blob([JSON.stringify(table.record())], { type: "application/json" });
  }

  async practice() {
    const { practice, players } = await this.#lobby.read(this.#id);
    const summary = [...practice.marks.values()].map((row) => ({ ...row, name: players[row.seat].name }));
    return { lists: practice.lists, repeats: practice.repeats, summary: summary.sort((a, b) => a.seat - b.seat) };
  }

  /** @param {Lists} lists */
  setPractice(lists) {
    return this.#write((table) => decisions.setLists(table, lists));
  }

  /** @type {TableHandle["mark"]} */
  mark(mark) {
    return this.#write((table) => decisions.markWord(table, mark));
  }

  async practiceCsv() {
    const { summary } = await this.practice();
    const rows = summary.map((row) => [row.seat + 1, cell(row.name), cell(row.word), row.right, row.again, row.skipped]);
    const lines = ["seat,name,word,right,again,skipped", ...rows].map((row) => `${row}\r\n`);
    // Excel reads accents rightly only after a byte-order mark.
    return new Blob(["\ufeff", ...lines], { type: "text/csv" });
  }

  /** @param {Parameters<Lobby["write"]>[1]} decide */
  async #write(decide) {
    return (await this.#lobby.write(this.#id, decide)).view();
  }
}

/** @param {string} text */
function cell(text) {
  const inert = text.replace(BEFORE_FORMULA, "$1'");
  return /[",]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
