/** The pile of Wobbly Tooth cards. */

import { picture, redraw } from "../../ui/art.js";
import { div } from "../../ui/dom.js";

/** @import { Pace } from "../../stage/pace.js" */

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
 * @param {Pace} pace
 * @param {HTMLImageElement} image showing the back
 * @param {string} card
 */
export async function turnOver(pace, image, card) {
  pace.sound("card");
  await pace.animate(image, { transform: ["none", "scaleX(0)"] }, 140, "ease-in");
  redraw(image, `tooth-fairy/card-${card}`);
  await pace.animate(image, { transform: ["scaleX(0)", "none"] }, 160, "ease-out");
}
