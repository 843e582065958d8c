/** The twin of tooth_fairy/state.py: where every piece, tooth and card is, and what can happen next. */

import { State as AnyState, oddsOf } from "../../../rules/protocol.js";
import { CARDS } from "./edition.js";

/** @import { Odds } from "../../../rules/protocol.js" */
/** @import { Edition } from "./edition.js" */
/**
 * One player's piece, and how many of their teeth are in each place.
 * @typedef {Record<"mouth" | "position" | "backpack" | "lost" | "found" | "coins", number>} Child
 */

/** @extends {AnyState<Edition>} */
export class State extends AnyState {
  /** @type {Child[]} */
  children = [];
  /** @type {number[]} How many cards of each sort nobody has seen yet, in the order of CARDS. */
  unseen = [];
  /** @type {string[]} The used cards below them, from the one that has been there longest. */
  underneath = [];

  get stillToGo() {
    return this.children.map((child) => this.edition.teeth - child.coins);
  }

  /** The player to whom the turn happens. */
  get child() {
    return this.children[this.mover];
  }

  get pillow() {
    return Number(this.next === "wand");
  }

  /** @returns {Odds} */
  odds() {
    switch (this.next) {
      case "place":
        return Object.fromEntries(this.edition.board.map((_, space) => [`place:${space + 1}`, 1]));
      case "spin":
      case "courage":
        return oddsOf(this.next, this.edition.spinner);
      case "draw": {
        const unseen = CARDS.flatMap((card, sort) => Array(this.unseen[sort]).fill(card));
        return oddsOf("draw", unseen.length ? unseen : this.underneath.slice(0, 1)); // Ruling 3: never reshuffled.
      }
      case "wand":
        return { "wand:coin": 1 };
      default:
        return {};
    }
  }

  asData() {
    return {
      ...super.asData(),
      positions: this.children.map((child) => child.position),
      mouths: this.children.map((child) => child.mouth),
      backpacks: this.children.map((child) => child.backpack),
      lost: this.children.map((child) => child.lost),
      found: this.children.map((child) => child.found),
      coins: this.children.map((child) => child.coins),
      pillow: this.pillow,
    };
  }
}
