/** A big smile, whose teeth become gaps. */

import { picture } from "../../ui/art.js";
import { div, range } from "../../ui/dom.js";

export class Smile {
  #teeth;
  /** The front teeth go first, as real ones do. */
  #leaving;

  /**
   * @param {number} seat
   * @param {number} count
   */
  constructor(seat, count) {
    this.#teeth = range(count).map(() => div("thing", picture("tooth-fairy/smile-tooth")));
    const fromFront = (/** @type {number} */ i) => Math.abs(i - (count - 1) / 2);
    this.#leaving = range(count).sort((a, b) => fromFront(b) - fromFront(a));
    this.node = div("smile", picture("tooth-fairy/smile", "layer", seat), div("gum", ...this.#teeth));
  }

  /** @param {number} left */
  show(left) {
    for (const [order, i] of this.#leaving.entries()) this.#teeth[i].classList.toggle("gap", order >= left);
  }

  /**
   * The tooth that comes out when this many are left.
   * @param {number} left
   */
  wobbly(left) {
    return this.#teeth[this.#leaving[Math.max(0, left - 1)]];
  }
}
