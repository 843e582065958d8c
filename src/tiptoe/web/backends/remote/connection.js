/**
 * Keeps this device's copy of a table up to date: by WebSocket where there is one, and by polling
 * where there is not. Whatever goes wrong, the cure is the same: ask for the steps since our version.
 *
 * Seats are learnt only by asking, one request at a time. So they cannot arrive out of order, and
 * they always come with `you`, which a broadcast does not have.
 */

import { persistWhile, Refusal } from "../../ui/refusal.js";
import { Socket } from "./socket.js";

/** @import { Step, Table, You } from "../../types.js" */
/** @import { Connection, Listener } from "../backend.js" */
/** @import { RemoteTable } from "./table.js" */

const BEAT_MS = 1000;
/** A move that the socket has not answered by now is sent again by HTTP. */
const SOCKET_REPLY_MS = 2000;
/** @type {You} */
const WATCHER = { host: false, seats: [] };

/** @implements {Connection} */
export class RemoteConnection {
  /** False while the server does not answer. */
  reachable = true;
  #listener;
  #socket;
  #closed = new AbortController();
  /** @type {Promise<void> | null} */
  #catchingUp = null;
  #askAgain = false;
  /** Ends the wait for the socket's answer to a move. */
  #answered = () => {};

  /**
   * @param {RemoteTable} handle
   * @param {Table} table
   * @param {Listener} listener
   */
  constructor(handle, table, listener) {
    this.handle = handle;
    this.table = table;
    this.#listener = listener;
    this.#socket = new Socket(handle.socketAddress, (message) => this.#hear(message));
    this.#socket.open(handle.token);

    const { signal } = this.#closed;
    const beating = setInterval(() => this.#beat(), BEAT_MS);
    signal.addEventListener("abort", () => clearInterval(beating));
    for (const type of ["online", "offline", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => this.#wake(), { signal });
    }
  }

  get token() {
    return this.handle.token;
  }

  get you() {
    return this.table.you ?? WATCHER;
  }

  get open() {
    return !this.#closed.signal.aborted;
  }

  close() {
    this.#closed.abort();
    this.#socket.close();
  }

  /** @type {Connection["change"]} */
  async change(request) {
    try {
      return await request(this.handle);
    } finally {
      await this.refresh();
    }
  }

  /**
   * Asks for the next move until it is made. The version makes asking twice harmless, and nothing
   * is shown until the server has saved it.
   * @param {string} [move] a chosen starting space
   * @throws {Refusal} if it is refused, as it is when another device was quicker
   */
  async move(move) {
    const { version } = this.table;
    const stillNext = () => this.open && this.table.version === version;
    if (this.#socket.live) await this.#moveBySocket(version, move);
    if (!stillNext()) return;
    try {
      const reply = await persistWhile(stillNext, () => this.handle.move(version, move));
      if (reply && stillNext()) this.#takeStep(reply.steps[0]);
    } catch (error) {
      await this.refresh();
      throw error;
    }
  }

  /** @param {string} token */
  async useToken(token) {
    this.handle.token = token;
    if (this.open) this.#socket.open(token);
    await this.refresh();
  }

  /** @param {string} toy */
  poke(toy) {
    if (this.table.players.some(({ remote }) => remote)) this.#socket.send({ type: "poke", toy });
  }

  /** Catches up. A call made while one is under way is answered by a second request. */
  refresh() {
    this.#askAgain = true;
    if (this.open) this.#catchingUp ??= this.#catchUp();
    return this.#catchingUp;
  }

  /**
   * Settles once the move is made, refused or overdue. HTTP then deals with all but the first.
   * @param {number} version
   * @param {string} [move]
   * @returns {Promise<void>}
   */
  #moveBySocket(version, move) {
    return new Promise((answered) => {
      this.#answered = answered;
      setTimeout(answered, SOCKET_REPLY_MS);
      this.#socket.send({ type: "move", version, move });
    });
  }

  async #catchUp() {
    try {
      while (this.#askAgain && this.open) {
        this.#askAgain = false;
        const { table: before, token } = this;
        const answer = await this.handle.get(before.version).catch((error) => error);
        if (!this.open || token !== this.token) continue;
        if (answer instanceof Refusal) this.#fail(answer);
        else this.#takeTable(answer, before);
      }
    } finally {
      this.#catchingUp = null;
    }
  }

  /** @param {Refusal} error */
  #fail(error) {
    if (error.gone || error.code === "damaged") {
      this.close();
      return this.#listener.gone();
    }
    this.reachable = false;
    this.#listener.changed();
  }

  /**
   * @param {Table} answer
   * @param {Table} before ours, when we asked
   */
  #takeTable(answer, before) {
    const { version, state } = this.table;
    // Only a database put back from a backup goes backwards. It is the truth all the same.
    const restored = answer.version < before.version || answer.revision < before.revision;
    const overtaken = !restored && answer.version < version;
    this.reachable = true;
    this.table = overtaken ? { ...answer, version, state } : answer;
    if (overtaken && answer.revision > before.revision) this.#askAgain = true;

    if (restored) this.#listener.moved(null);
    else if (answer.version <= version) this.#listener.changed();
    else this.#listener.moved(answer.steps?.filter((step) => step.version > version) ?? null);
  }

  /** @param {Step} step */
  #takeStep(step) {
    this.table = { ...this.table, version: step.version, state: step.state };
    this.#answered();
    this.#listener.moved([step]);
  }

  /** @param {any} message */
  #hear(message) {
    const { version, revision } = this.table;
    if (message.type === "refused") {
      this.#answered();
    } else if (message.type === "poke") {
      this.#listener.poked?.(message.toy);
    } else if (message.type === "step") {
      if (message.version === version + 1) this.#takeStep(message);
      else if (message.version > version) this.refresh();
    } else if (message.version !== version || message.revision !== revision) {
      this.refresh();
    } else if (message.type === "table") {
      // Presence has no number to be ordered by, so an answer that is on its way may undo this.
      if (this.#catchingUp) this.refresh();
      this.table = { ...this.table, players: message.players, cheers: message.cheers, card: message.card };
      this.#listener.changed();
    }
  }

  #beat() {
    this.#socket.beat();
    if (!(this.#socket.live && this.reachable) && !this.#catchingUp) this.refresh();
  }

  /** The device has woken, or changed networks. */
  #wake() {
    if (document.hidden) return;
    this.#socket.check();
    this.refresh();
  }
}
