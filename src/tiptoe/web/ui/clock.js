/** The waits that set a game's pace. Each says what it is for, so that a test can shorten one kind. */

import { isDialogOpen } from "./dialog.js";

/**
 * @typedef {"pause" | "reading" | "idle" | "clip"} Purpose a pause in the pictures, the time to read a caption,
 *   the time that a player is left alone, or the patience for a recording
 * @typedef {(act: () => unknown, ms: number, purpose: Purpose) => number} Timer gives an id for `clearTimeout`
 */

/** How often to look whether the table is back in view. */
const GLANCE_MS = 250;

export class Clock {
  #timer;

  /** @param {Timer} [timer] */
  constructor(timer = (act, ms) => setTimeout(act, ms)) {
    this.#timer = timer;
  }

  /**
   * @param {number} ms
   * @param {Purpose} purpose
   * @param {AbortSignal} [over] ends it early
   * @returns {Promise<undefined>}
   */
  sleep(ms, purpose, over) {
    return new Promise((resolve) => {
      const wake = () => resolve(undefined);
      if (over?.aborted) return wake();
      this.#timer(wake, ms, purpose);
      over?.addEventListener("abort", wake);
    });
  }

  /**
   * Acts after a while. If the tab is hidden or a menu is open by then, the while starts again afterwards,
   * so that nothing is said or played unseen.
   * @param {number} ms
   * @param {AbortSignal} over
   * @param {() => unknown} act
   */
  afterWatching(ms, over, act) {
    if (over.aborted) return;
    const glance = () => {
      timer = isInView() ? this.#timer(ring, ms, "idle") : setTimeout(glance, GLANCE_MS);
    };
    const ring = () => (isInView() ? act() : glance());
    let timer = this.#timer(ring, ms, "idle");
    over.addEventListener("abort", () => clearTimeout(timer));
  }
}

function isInView() {
  return !document.hidden && !isDialogOpen();
}
