/**
 * Keeps this device's copy of a table up to date: by WebSocket where there is one, and by polling
 * where there is not. Whatever goes wrong, the cure is the same: ask for the steps since our version.
 */

import { ApiError, request, url } from "../common/api.js";

/** @import { Step, Table, You } from "../common/types.js" */
/**
 * @typedef {object} Listener
 * @property {(steps: Step[] | null) => void} moved null if there were too many to list
 * @property {() => void} changed anything else is different, or we were cut off or came back
 * @property {() => void} gone the table was deleted
 */

const TICK_MS = 1000;
const PING_MS = 3000;
/** A socket that has said nothing for this long is dead, whatever it claims. */
const SILENCE_MS = 7000;
const LONGEST_RETRY_MS = 15_000;
const REPLY_SECONDS = 6;

export class Connection {
  /** False while the server cannot be reached, or cannot save. */
  reachable = true;
  #listener;
  #closed = new AbortController();
  /** @type {WebSocket | null} */
  #socket = null;
  #heard = 0;
  #retryMs = TICK_MS;
  #retryAt = 0;
  #asking = false;
  #askAgain = false;
  #answered = Promise.resolve();
  #unsaved = false;

  /**
   * @param {Table} table
   * @param {string | undefined} token
   * @param {Listener} listener
   */
  constructor(table, token, listener) {
    this.table = table;
    this.token = token;
    /** @type {You} */
    this.you = table.you ?? { host: false, seats: [] };
    this.#listener = listener;
    const { signal } = this.#closed;
    const ticking = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
    for (const type of ["online", "offline", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => this.#wake(), { signal });
    }
    this.#openSocket();
  }

  close() {
    this.#closed.abort();
    this.#dropSocket();
  }

  /**
   * Calls one of this table's routes.
   * @param {"GET" | "POST" | "PUT" | "DELETE"} method
   * @param {string} path
   * @param {unknown} [body]
   */
  ask(method, path, body) {
    return request(method, `api/tables/${this.table.id}${path}`, {
      body,
      token: this.token,
      seconds: REPLY_SECONDS,
    });
  }

  /**
   * Changes something other than the game, and takes in the table that comes back.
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
   * @throws {ApiError} if it is refused for good
   */
  async move(move) {
    const { version } = this.table;
    try {
      while (this.table.version === version && !this.#closed.signal.aborted) {
        try {
          return this.#take(await this.ask("POST", "/moves", { version, move }));
        } catch (error) {
          if (!(error instanceof ApiError && error.passing)) {
            await this.refresh();
            // Losing a race is no trouble: the move that won is being shown.
            if (this.table.version === version) throw error;
            return;
          }
          this.#unsaved = true;
          this.#setReachable(false);
          await new Promise((resolve) => setTimeout(resolve, TICK_MS));
        }
      }
    } finally {
      if (this.#unsaved) {
        this.#unsaved = false;
        this.#setReachable(true);
      }
    }
  }

  /** @param {string | undefined} token */
  async useToken(token) {
    this.token = token;
    this.#dropSocket();
    this.#openSocket();
    await this.refresh();
  }

  /** Catches up. A call made while one is under way is answered by a second request. */
  async refresh() {
    if (this.#asking) {
      this.#askAgain = true;
      return this.#answered;
    }
    this.#answered = this.#catchUp();
    return this.#answered;
  }

  async #catchUp() {
    this.#asking = true;
    do {
      this.#askAgain = false;
      const { version: since, revision } = this.table;
      const table = await this.ask("GET", `?since=${since}`).catch((error) => this.#fail(error));
      if (this.#closed.signal.aborted) break;
      if (!table) continue;
      // Only a database put back from a backup goes backwards. It is the truth all the same.
      const restored = table.version < since || table.revision < revision;
      if (restored || (table.version > this.table.version && !table.steps)) this.#jump(table);
      this.#take(table);
      if (!this.#unsaved) this.#setReachable(true);
    } while (this.#askAgain);
    this.#asking = false;
  }

  /** @param {ApiError} error */
  #fail(error) {
    if (error.status === 404 && !this.#closed.signal.aborted) this.#listener.gone();
    else this.#setReachable(false);
    return null;
  }

  /** @param {Table} table a copy from any source, which may be older than ours */
  #take(table) {
    if (this.#closed.signal.aborted) return;
    const steps = (table.steps ?? []).filter((step) => step.version > this.table.version);
    if (steps[0]?.version === this.table.version + 1) this.#advance(steps);
    if (table.version > this.table.version) return void this.refresh();
    if (table.version < this.table.version || table.revision < this.table.revision) return;
    const seatsChanged = table.revision > this.table.revision;
    this.table = table;
    if (table.you) this.you = table.you;
    else if (seatsChanged) this.refresh();
    this.#listener.changed();
  }

  /** @param {Step[]} steps */
  #advance(steps) {
    const { version, state } = steps[steps.length - 1];
    this.table = { ...this.table, version, state };
    this.#listener.moved(steps);
  }

  /** @param {Table} table */
  #jump(table) {
    this.table = table;
    this.#listener.moved(null);
  }

  /** @param {boolean} reachable */
  #setReachable(reachable) {
    if (reachable === this.reachable || this.#closed.signal.aborted) return;
    this.reachable = reachable;
    this.#listener.changed();
  }

  #tick() {
    const quiet = Date.now() - this.#heard;
    if (this.#socket && quiet > SILENCE_MS) this.#dropSocket();
    if (!this.#socket && Date.now() >= this.#retryAt) this.#openSocket();
    const live = Boolean(this.#socket && this.#socket.readyState === this.#socket.OPEN);
    if (live && quiet > PING_MS) this.#socket?.send('{"type":"ping"}');
    if ((!live || !this.reachable) && !this.#asking) this.refresh();
  }

  /** The device has woken, or changed networks. */
  #wake() {
    if (document.hidden) return;
    this.#retryAt = 0;
    this.#tick();
    this.refresh();
  }

  #openSocket() {
    this.#retryAt = Date.now() + this.#retryMs;
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#heard = Date.now();
    try {
      const socket = new WebSocket(url(`api/tables/${this.table.id}/live`).replace(/^http/, "ws"));
      socket.onopen = () => this.token && socket.send(JSON.stringify({ type: "hello", token: this.token }));
      socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
      socket.onclose = () => this.#dropSocket();
      this.#socket = socket;
    } catch {
      // Some filters take WebSocket away altogether. Polling goes on.
    }
  }

  #dropSocket() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /** @param {any} message */
  #hear(message) {
    this.#heard = Date.now();
    this.#retryMs = TICK_MS;
    if (message.type === "table") this.#take(message);
    else if (message.type === "step" && message.version === this.table.version + 1) {
      this.table = { ...this.table, practice: message.practice ?? null };
      this.#advance([message]);
    } else if (message.version > this.table.version || message.revision > this.table.revision) this.refresh();
  }
}
