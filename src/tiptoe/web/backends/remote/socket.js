/**
 * A WebSocket that replaces itself when it closes or falls silent. It counts beats and never reads
 * the clock, so a tab whose timers were slowed or stopped does not take its own sleep for silence.
 */

const PING_BEATS = 3;
/** A socket that has said nothing for this long is dead, whatever it claims. */
const DEAD_BEATS = 8;
const LONGEST_REST_BEATS = 15;

export class Socket {
  #address;
  #hear;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {string | undefined} */
  #token;
  /** Beats since the socket last spoke or, when there is none, since it was dropped. */
  #quiet = 0;
  /** Beats to wait before the next socket. It grows with each one that never speaks. */
  #rest = 0;

  /**
   * @param {string} address
   * @param {(message: any) => void} hear
   */
  constructor(address, hear) {
    this.#address = address.replace(/^http/, "ws");
    this.#hear = hear;
  }

  /** Whether it can be relied on for news: it has spoken, and no ping is overdue. */
  get live() {
    return this.#isOpen && this.#rest === 0 && this.#quiet <= PING_BEATS;
  }

  /** @param {string | undefined} token sent as a message, because proxies log addresses */
  open(token) {
    this.close();
    this.#token = token;
    this.#rest = Math.min(this.#rest * 2 || 1, LONGEST_REST_BEATS);
    try {
      this.#socket = new WebSocket(this.#address);
    } catch {
      return; // Some filters take WebSocket away altogether.
    }
    this.#socket.onopen = () => token && this.send({ type: "hello", token });
    this.#socket.onclose = () => this.close();
    this.#socket.onmessage = (event) => {
      this.#quiet = this.#rest = 0;
      this.#hear(JSON.parse(event.data));
    };
  }

  close() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#quiet = 0;
  }

  /** To be called about once a second. */
  beat() {
    this.#quiet += 1;
    if (this.#quiet >= (this.#socket ? DEAD_BEATS : this.#rest)) this.open(this.#token);
    else if (this.#quiet === PING_BEATS) this.send({ type: "ping" });
  }

  /** Tries the line now, for when there is reason to think that the network has changed. */
  check() {
    if (!this.#socket) return this.open(this.#token);
    this.#quiet = Math.max(this.#quiet, PING_BEATS);
    this.send({ type: "ping" });
  }

  /** @param {object} message */
  send(message) {
    if (this.#isOpen) this.#socket?.send(JSON.stringify(message));
  }

  get #isOpen() {
    return this.#socket !== null && this.#socket.readyState === this.#socket.OPEN;
  }
}
