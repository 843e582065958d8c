/**
 * Keeps this device's copy of a table up to date: by WebSocket where there is one, and by polling
 * where there is not. Whatever goes wrong, the cure is the same: ask for the steps since our version.
 *
 * Seats are learnt only by asking, one request at a time. So they cannot arrive out of order, and
 * they always come with `you`, which a broadcast does not have.
 */

import { ApiError, persist, request, url } from "../common/api.js";
import { Socket } from "./socket.js";

/** @import { Practice, Step, Table, You } from "../common/types.js" */
/**
 * @typedef {object} Listener
 * @property {(steps: Step[] | null) => void} moved null if they cannot be listed
 * @property {() => void} changed anything else may be different, or we were cut off or came back
 * @property {() => void} gone the table was deleted
 */

const BEAT_MS = 1000;
const REPLY_SECONDS = 6;
/** @type {You} */
const WATCHER = { host: false, seats: [] };

export class Connection {
  /** False while the server does not answer. */
  reachable = true;
  #listener;
  #socket;
  #closed = new AbortController();
  /** @type {Promise<void> | null} */
  #catchingUp = null;
  #askAgain = false;

  /**
   * @param {Table} table
   * @param {string | undefined} token
   * @param {Listener} listener
   */
  constructor(table, token, listener) {
    this.table = table;
    this.token = token;
    this.#listener = listener;
    this.#socket = new Socket(url(`api/tables/${table.id}/live`), (message) => this.#hear(message));
    this.#socket.open(token);

    const { signal } = this.#closed;
    const beating = setInterval(() => this.#beat(), BEAT_MS);
    signal.addEventListener("abort", () => clearInterval(beating));
    for (const type of ["online", "offline", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => this.#wake(), { signal });
    }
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

  /**
   * Calls one of this table's routes.
   * @param {"GET" | "POST" | "PUT"} method
   * @param {string} path
   * @param {unknown} [body]
   */
  ask(method, path, body) {
    const options = { body, token: this.token, seconds: REPLY_SECONDS };
    return request(method, `api/tables/${this.table.id}${path}`, options);
  }

  /**
   * Changes something other than the game, and then catches up, whether it worked or not.
   * @param {"POST" | "PUT"} method
   * @param {string} path
   * @param {unknown} [body]
   */
  async change(method, path, body) {
    try {
      return await this.ask(method, path, body);
    } finally {
      await this.refresh();
    }
  }

  /**
   * Asks for the next move until it is made. The version makes asking twice harmless, and nothing
   * is shown until the server has saved it.
   * @param {string} [move] a chosen starting space
   * @throws {ApiError} if it is refused, as it is when another device was quicker
   */
  async move(move) {
    const { version } = this.table;
    const stillNext = () => this.open && this.table.version === version;
    try {
      const reply = await persist(() => this.ask("POST", "/moves", { version, move }), stillNext);
      if (stillNext()) this.#takeStep(reply.steps[0], reply.practice);
    } catch (error) {
      await this.refresh();
      throw error;
    }
  }

  /** @param {string} token */
  async useToken(token) {
    this.token = token;
    if (this.open) this.#socket.open(token);
    await this.refresh();
  }

  /** Catches up. A call made while one is under way is answered by a second request. */
  refresh() {
    this.#askAgain = true;
    if (this.open) this.#catchingUp ??= this.#catchUp();
    return this.#catchingUp;
  }

  async #catchUp() {
    try {
      while (this.#askAgain && this.open) {
        this.#askAgain = false;
        const { table: before, token } = this;
        const answer = await this.ask("GET", `?since=${before.version}`).catch((error) => error);
        if (!this.open || token !== this.token) continue;
        if (answer instanceof ApiError) this.#fail(answer);
        else this.#takeTable(answer, before);
      }
    } finally {
      this.#catchingUp = null;
    }
  }

  /** @param {ApiError} error */
  #fail(error) {
    if (error.gone) {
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
    const { version, state, practice } = this.table;
    // Only a database put back from a backup goes backwards. It is the truth all the same.
    const restored = answer.version < before.version || answer.revision < before.revision;
    const overtaken = !restored && answer.version < version;
    this.reachable = true;
    this.table = overtaken ? { ...answer, version, state, practice } : answer;
    if (overtaken && answer.revision > before.revision) this.#askAgain = true;

    if (restored) this.#listener.moved(null);
    else if (answer.version <= version) this.#listener.changed();
    else this.#listener.moved(answer.steps?.filter((step) => step.version > version) ?? null);
  }

  /**
   * @param {Step} step
   * @param {Practice | null} practice
   */
  #takeStep(step, practice) {
    this.table = { ...this.table, version: step.version, state: step.state, practice };
    this.#listener.moved([step]);
  }

  /** @param {any} message */
  #hear(message) {
    const { version, revision } = this.table;
    if (message.type === "step") {
      if (message.version === version + 1) this.#takeStep(message, message.practice);
      else if (message.version > version) this.refresh();
    } else if (message.version !== version || message.revision !== revision) {
      this.refresh();
    } else if (message.type === "table") {
      // Presence has no number to be ordered by, so an answer that is on its way may undo this.
      if (this.#catchingUp) this.refresh();
      this.table = { ...this.table, players: message.players, cheers: message.cheers };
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
