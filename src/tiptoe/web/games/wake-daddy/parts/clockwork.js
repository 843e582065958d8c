/** The count inside Daddy's alarm clock. It is kept on the device, and saved before anything is shown. */

import { draw } from "../../../stage/chance.js";
import { keep, recall } from "../../../ui/storage.js";

export class Clockwork {
  #least;
  #most;
  #key;

  /** @param {number[]} alarm the least and the most presses that wake him */
  constructor([least, most]) {
    this.#least = least;
    this.#most = most;
    this.#key = `parts.alarm.${least}-${most}`;
  }

  /** Since he last lay down, by all the players. */
  get presses() {
    const presses = recall(this.#key, 0);
    return Number.isInteger(presses) && presses > 0 && presses < this.#most ? presses : 0;
  }

  /** How near he is to the press that must wake him. */
  get unrest() {
    return Math.min(1, this.presses / Math.max(1, this.#most - 2));
  }

  /**
   * He wakes on a count that is uniform from the least to the most.
   * @returns {import("../../../stage/chance.js").Odds}
   */
  odds() {
    const press = this.presses + 1;
    if (press < this.#least) return { snore: 1 };
    return press === this.#most ? { wake: 1 } : { snore: this.#most - press, wake: 1 };
  }

  press(outcome = draw(this.odds())) {
    keep(this.#key, outcome === "wake" ? 0 : this.presses + 1);
    return outcome;
  }

  reset() {
    keep(this.#key, 0);
  }
}
