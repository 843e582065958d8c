/** One table's routes. */

import { url } from "../../ui/address.js";
import { request } from "../../ui/http.js";
import { RemoteConnection } from "./connection.js";

/** @import { TableHandle } from "../backend.js" */

/** A table answers at once, so a request that takes longer than this is better made again. */
const REPLY_SECONDS = 6;
/** For replies that may be big. */
const PATIENT = { seconds: 60 };

/** @implements {TableHandle} */
export class RemoteTable {
  #path;

  /**
   * @param {string} id
   * @param {string} [token]
   */
  constructor(id, token) {
    this.#path = `api/tables/${encodeURIComponent(id)}`;
    this.token = token;
    this.socketAddress = url(`${this.#path}/live`);
  }

  /** @param {number} [since] */
  get(since) {
    return this.#ask("GET", since === undefined ? "" : `?since=${since}`);
  }

  /** @type {TableHandle["move"]} */
  move(version, move) {
    return this.#ask("POST", "/moves", { body: { version, move } });
  }

  /** @type {TableHandle["connect"]} */
  connect(table, listener) {
    return new RemoteConnection(this, table, listener);
  }

  /** @type {TableHandle["takeSeat"]} */
  takeSeat(seat, claim, another) {
    return this.#ask("POST", `/seats/${seat}`, { body: { claim, another } });
  }

  /** @type {TableHandle["setHolder"]} */
  setHolder(seat, holder) {
    return this.#ask("PUT", `/seats/${seat}`, { body: { holder } });
  }

  /** @type {TableHandle["cheer"]} */
  cheer(seat, cheer) {
    return this.#ask("POST", "/cheers", { body: { seat, cheer } });
  }

  again() {
    return this.#ask("POST", "/again");
  }

  delete() {
    return this.#ask("DELETE", "", { seconds: 15 });
  }

  deleteRun() {
    return this.#ask("DELETE", "/run", { seconds: 15 });
  }

  record() {
    return this.#ask("GET", "/record", { ...PATIENT, as: "blob" });
  }

  /** @type {TableHandle["showCard"]} */
  showCard(card) {
    return this.#ask("PUT", "/card", { body: { card } });
  }

  olderLists() {
    return this.#ask("GET", "/practice", PATIENT);
  }

  olderMarks() {
    return this.#ask("GET", "/practice/marks", PATIENT);
  }

  /** @type {typeof request} */
  #ask(method, path, options) {
    return request(method, this.#path + path, { token: this.token, seconds: REPLY_SECONDS, ...options });
  }
}
