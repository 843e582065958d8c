/** Work that can wait, and would cost frames. It is done a piece at a time, while no step is being played. */

const BETWEEN_MS = 30;

export class Chores {
  held = false;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {() => T | Promise<T>} work
   * @returns {Promise<T | null>} null if it failed, since nothing depends on a chore
   */
  add(work) {
    const done = this.#last
      .then(async () => {
        do await new Promise((rested) => setTimeout(rested, BETWEEN_MS));
        while (this.held);
        return work();
      })
      .catch(() => null);
    this.#last = done;
    return done;
  }
}
