/** A run of spins of one wheel, and how they add up. */

/** @import { Sector } from "../../stage/wheel.js" */

export const MOST_SPINS = 100_000;

export class Tally {
  /** @type {Sector[]} */
  spins = [];

  /** @param {Sector[]} sectors */
  constructor(sectors) {
    this.sectors = sectors;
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
