/** The order of the Wobbly Tooth cards. It is kept on the device, and saved before anything is shown. */

import { draw } from "../../../rules/game.js";
import { forget, keep, recall } from "../../../ui/storage.js";
import { CARDS, Edition } from "../rules/edition.js";
import { putUnderPile, takeFromPile } from "../rules/rules.js";
import { State } from "../rules/state.js";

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
    return recall(this.#key, { unseen: bySort(this.#counts), underneath: [], lost: 0, faceUp: null });
  }

  get empty() {
    return Object.keys(this.odds()).length === 0;
  }

  odds() {
    return this.#pile.odds();
  }

  take(move = draw(this.odds())) {
    const card = move.replace("draw:", "");
    const pile = takeFromPile(this.#pile, card);
    if (card === "lost") this.#keep(pile, this.cards.lost + 1, card);
    else this.#keep(putUnderPile(pile, card), this.cards.lost, card);
    return card;
  }

  findTooth() {
    const { lost, faceUp } = this.cards;
    if (lost) this.#keep(putUnderPile(this.#pile, "lost"), lost - 1, faceUp === "lost" ? null : faceUp);
  }

  shuffle() {
    forget(this.#key);
  }

  /** A state of the rules with only the cards in it. */
  get #pile() {
    const { unseen, underneath } = this.cards;
    const cardsOnly = new Edition("", 0, [], [], this.#counts);
    return new State(cardsOnly, "draw").replace({ unseen: CARDS.map((card) => unseen[card]), underneath });
  }

  /**
   * @param {State} pile
   * @param {number} lost
   * @param {string | null} faceUp
   */
  #keep({ unseen, underneath }, lost, faceUp) {
    keep(this.#key, { unseen: bySort(unseen), underneath, lost, faceUp });
  }
}

/** @param {number[]} counts in the order of CARDS */
function bySort(counts) {
  return Object.fromEntries(CARDS.map((card, sort) => [card, counts[sort]]));
}
