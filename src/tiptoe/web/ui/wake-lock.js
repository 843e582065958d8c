/** Keeps the screen on during play, where the browser allows. */

export class WakeLock {
  #wanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    // The browser lets go whenever the tab is hidden.
    addEventListener("visibilitychange", () => this.hold(this.#wanted), { signal });
    signal.addEventListener("abort", () => this.hold(false));
  }

  /** @param {boolean} on */
  hold(on) {
    this.#wanted = on;
    if (on && !this.#lock && !document.hidden) this.#lock = this.#ask();
    if (!on) this.#lock?.then((held) => (this.#wanted ? undefined : held?.release()));
  }

  async #ask() {
    // Plain HTTP has no wake lock, and Safari refuses one before a touch. The next turn asks again.
    const held = await navigator.wakeLock?.request("screen").catch(() => undefined);
    const forget = () => {
      this.#lock = undefined;
    };
    if (held) held.addEventListener("release", forget);
    else forget();
    return held;
  }
}
