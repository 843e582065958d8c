/** A run of spins of one wheel, and how they add up. Each wheel's is kept on the device. */

import { forget, keep, recall } from "../../ui/storage.js";

/** @import { Sector } from "../../stage/wheel.js" */

/** A spin is stored as one digit in this base, which has one for each of a wheel's sectors. */
const BASE = 36;
export const MOST_SPINS = 100_000;

export class Tally {
  #key;

  /** @param {Sector[]} sectors */
  constructor(sectors) {
    this.sectors = sectors;
    this.#key = `tally.${sectors}`;
    this.spins = [...recall(this.#key, "")].map((digit) => sectors[Number.parseInt(digit, BASE)]);
    /** Each different result, with how many of the equal sectors show it. */
    this.outcomes = [...new Set(sectors)].map((sector) => {
      const weight = sectors.filter((other) => other === sector).length;
      return { sector, weight, odds: weight / sectors.length };
    });
  }

  /** @returns {number} the place on the wheel where it stopped */
  spin() {
    const stop = Math.floor(Math.random() * this.sectors.length);
    this.spins.push(this.sectors[stop]);
    return stop;
  }

  save() {
    keep(this.#key, this.spins.map((spun) => this.sectors.indexOf(spun).toString(BASE)).join(""));
  }

  /** @returns {Tally} an empty one in its place */
  clear() {
    forget(this.#key);
    return new Tally(this.sectors);
  }

  /**
   * Each outcome's count so far, after each of the first spins.
   * @param {number} [spins]
   */
  *running(spins = this.spins.length) {
    const counts = this.outcomes.map(() => 0);
    for (const spun of this.spins.slice(0, spins)) {
      counts[this.outcomes.findIndex(({ sector }) => sector === spun)]++;
      yield [...counts];
    }
  }
}
