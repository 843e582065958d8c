/** The order of the Wobbly Tooth cards. It is kept on the device, and saved before anything is shown. */

import { draw } from "../../../stage/chance.js";
import { forget, keep, recall } from "../../../ui/storage.js";
import { CARDS } from "../rules/edition.js";

/**
 * @typedef {object} Cards
 * @property {Record<string, number>} unseen how many of each sort nobody has seen yet
 * @property {string[]} underneath the used cards below them, from the one that has been there longest
 * @property {number} lost how many are out of the pile, each with a lost tooth
 * @property {string | null} faceUp the one last drawn
 */

export class Deck {
  #counts;
  #key;

  /** @param {number[]} counts in the order of CARDS */
  constructor(counts) {
    this.#counts = counts;
    this.#key = `parts.cards.${counts}`;
  }

  /** @returns {Cards} */
  get cards() {
    const unseen = Object.fromEntries(CARDS.map((card, sort) => [card, this.#counts[sort]]));
    return recall(this.#key, { unseen, underneath: [], lost: 0, faceUp: null });
  }

  get empty() {
    return Object.keys(this.odds()).length === 0;
  }

  /** The pile is never reshuffled, so once every card has been seen there is no chance left in it. */
  odds() {
    const { unseen, underneath } = this.cards;
    const left = Object.entries(unseen).filter(([, count]) => count > 0);
    return Object.fromEntries(left.length ? left : underneath.slice(0, 1).map((card) => [card, 1]));
  }

  take(card = draw(this.odds())) {
    const cards = this.cards;
    if (cards.unseen[card]) cards.unseen[card] -= 1;
    else cards.underneath.shift();
    if (card === "lost") cards.lost += 1;
    else cards.underneath.push(card);
    keep(this.#key, { ...cards, faceUp: card });
    return card;
  }

  findTooth() {
    const cards = this.cards;
    if (!cards.lost) return;
    cards.lost -= 1;
    cards.underneath.push("lost");
    if (cards.faceUp === "lost") cards.faceUp = null;
    keep(this.#key, cards);
  }

  shuffle() {
    forget(this.#key);
  }
}
