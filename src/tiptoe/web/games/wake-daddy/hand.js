/** One player's cards, as big as their place allows. */

import { place, range } from "../../ui/dom.js";
import { card } from "./mats.js";

/** @import { OwnNoises } from "./own-noises.js" */

/** A card's height for its width. Short of room it is squarer, so that its picture stays big. */
const ASPECT = 1.16;

export class Hand {
  #holdings;
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  #room = { width: 0, height: 0 };
  #expected;
  #own;

  /**
   * @param {HTMLElement} holdings
   * @param {number} expected how many to leave room for, so that cards keep their size during the deal
   * @param {OwnNoises} own the edition's own noises
   */
  constructor(holdings, expected, own) {
    this.#own = own;
    this.#holdings = holdings;
    this.#expected = expected;
  }

  /** @param {string[]} noises */
  show(noises) {
    if (String(noises) === String([...this.#cards.keys()])) return;
    this.#cards = new Map(noises.map((noise) => [noise, this.#cards.get(noise) ?? card(noise, this.#own)]));
    this.#holdings.replaceChildren(...this.#cards.values());
    this.#arrange();
  }

  /** @param {string} noise */
  card(noise) {
    return this.#cards.get(noise) ?? this.#holdings;
  }

  /** @param {string} noise */
  add(noise) {
    this.show([...new Set([...this.#cards.keys(), noise])]);
    return this.card(noise);
  }

  /** @param {string} noise */
  remove(noise) {
    this.show([...this.#cards.keys()].filter((held) => held !== noise));
  }

  layOut() {
    this.#room = { width: this.#holdings.clientWidth, height: this.#holdings.clientHeight };
    this.#arrange();
  }

  #arrange() {
    const { width, height } = this.#room;
    const count = Math.max(this.#cards.size, this.#expected, 2);
    const ways = range(count).map((i) => {
      const [columns, rows] = [i + 1, Math.ceil(count / (i + 1))];
      const side = Math.min(width / columns, height / rows);
      return { columns, side, tall: Math.min(side * ASPECT, height / rows) };
    });
    const { columns, side, tall } = ways.reduce((best, way) => (way.side > best.side ? way : best));
    const rows = Math.ceil(this.#cards.size / columns);
    for (const [i, node] of [...this.#cards.values()].entries()) {
      const x = width / 2 + ((i % columns) - (columns - 1) / 2) * side;
      const y = height / 2 + (Math.floor(i / columns) - (rows - 1) / 2) * tall;
      place(node, { x, y, width: side * 0.94, height: tall * 0.94 });
    }
  }
}
