/** The pile of Wobbly Tooth cards. */

import { picture, redraw } from "../../common/art.js";
import { div } from "../../common/dom.js";
import { animate, sound } from "../../table/pace.js";

export class Pile {
  #top = picture("tooth-fairy/card-back", "pile-card");
  node = div("thing pile", picture("tooth-fairy/card-back", "pile-card"), this.#top);

  /**
   * The card last drawn stays face up until the pile is wanted again.
   * @param {string} card a sort, or "back"
   */
  show(card) {
    redraw(this.#top, `tooth-fairy/card-${card}`);
  }
}

/**
 * Turns a card face up.
 * @param {HTMLImageElement} image showing the back
 * @param {string} card
 */
export async function turnOver(image, card) {
  sound("card");
  await animate(image, { transform: ["none", "scaleX(0)"] }, 200, "ease-in");
  redraw(image, `tooth-fairy/card-${card}`);
  await animate(image, { transform: ["scaleX(0)", "none"] }, 240, "ease-out");
}
