/** The count inside the alarm clock. It is kept on the device, and saved before anything is shown. */

import { draw } from "../../../rules/game.js";
import { keep, recall } from "../../../ui/storage.js";
import { pressOdds } from "../rules/state.js";

export class Clockwork {
  #alarm;
  #key;

  /** @param {number[]} alarm the least and the most presses that wake the sleeper */
  constructor([minPresses, maxPresses]) {
    this.#alarm = { minPresses, maxPresses };
    this.#key = `parts.alarm.${minPresses}-${maxPresses}`;
  }

  /** Since the sleeper last lay down, by all the players. */
  get presses() {
    const presses = recall(this.#key, 0);
    return Number.isInteger(presses) && presses > 0 && presses < this.#alarm.maxPresses ? presses : 0;
  }

  /** The press that woke them, until they are tucked in. Otherwise 0. */
  get wokeAt() {
    return recall(`${this.#key}.woke-at`, 0);
  }

  /** How near they are to the press that must wake them. */
  get unrest() {
    return Math.min(1, this.presses / Math.max(1, this.#alarm.maxPresses - 2));
  }

  odds() {
    return pressOdds(this.#alarm, this.presses);
  }

  press(move = draw(this.odds())) {
    const count = this.presses + 1;
    const woke = move === "press:wake";
    keep(`${this.#key}.woke-at`, woke ? count : 0);
    keep(this.#key, woke ? 0 : count);
  }

  reset() {
    keep(`${this.#key}.woke-at`, 0);
    keep(this.#key, 0);
  }
}
