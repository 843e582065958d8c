/** The twin of wake_daddy/state.py: where everyone is, and what can happen next. */

import { State as AnyState, oddsOf } from "../../../rules/protocol.js";

/** @import { Odds } from "../../../rules/protocol.js" */
/** @import { Edition } from "./edition.js" */

export const BED = 0;

/** @extends {AnyState<Edition>} */
export class State extends AnyState {
  /** @type {number[]} */
  positions = [];
  /** @type {string[][]} */
  hands = [];
  /** @type {string[]} The cards still to be dealt, and after the deal the spare ones. */
  undealt = [];
  /** Since Daddy last lay down, by all the players. */
  presses = 0;
  pressesLeft = 0;

  get stillToGo() {
    return this.positions.map((position) => this.edition.refrigerator - position);
  }

  /** @param {string} noise */
  holder(noise) {
    return this.hands.findIndex((hand) => hand.includes(noise));
  }

  odds() {
    switch (this.next) {
      case "deal":
        return oddsOf("deal", this.undealt);
      case "spin":
        return oddsOf("spin", this.edition.spinner);
      case "press":
        return pressOdds(this.edition, this.presses);
      default:
        return {};
    }
  }

  asData() {
    return {
      ...super.asData(),
      positions: [...this.positions],
      hands: this.hands.map((hand) => [...hand].sort(byCodePoint)),
      presses: this.presses,
      presses_left: this.pressesLeft,
    };
  }
}

/**
 * Ruling 1: he wakes on a count that is uniform from min_presses to max_presses.
 * @param {{minPresses: number, maxPresses: number}} alarm
 * @param {number} presses how many he has slept through
 * @returns {Odds}
 */
export function pressOdds({ minPresses, maxPresses }, presses) {
  const press = presses + 1;
  if (press < minPresses) return { "press:snore": 1 };
  if (press === maxPresses) return { "press:wake": 1 };
  return { "press:snore": maxPresses - press, "press:wake": 1 };
}

/**
 * Python's order. JavaScript's own would put an emoji before some letters.
 * @param {string} a
 * @param {string} b
 */
function byCodePoint(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
