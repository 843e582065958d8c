/** A child's wide grin. The game's teeth become gaps, and the others stay. */

import { poseOf } from "../../stage/characters.js";
import { picture } from "../../ui/art.js";
import { div } from "../../ui/dom.js";

/** @import { Character } from "../../stage/characters.js" */

/**
 * The middle, width and turn of each tooth, in hundredths of the portrait. They leave in this order, so that
 * the gaps are spread, and there are more than any edition takes.
 */
const TEETH = [
  [47.1, 64.5, 5.8, 0],
  [52.1, 72.7, 4.2, 178],
  [58.5, 64.1, 5.4, -5],
  [43.8, 71.9, 4, 197],
  [36.4, 63, 4.8, 10],
  [60, 70.4, 3.8, 150],
  [52.9, 64.5, 5.8, 0],
  [47.9, 72.7, 4.2, 182],
  [41.5, 64.1, 5.4, 5],
  [56.2, 71.9, 4, 163],
  [63.6, 63, 4.8, -10],
  [40, 70.4, 3.8, 210],
];

export class Smile {
  #teeth = TEETH.map(([x, y, width, turn]) => {
    const drawn = picture("tooth-fairy/smile-tooth", "layer");
    drawn.style.transform = `rotate(${turn}deg)`;
    const tooth = div("smile-tooth thing", div("layer", drawn));
    const [across, down] = [width, width * 1.1];
    const box = { left: x - across / 2, top: y - down / 2, width: across, height: down };
    for (const [side, share] of Object.entries(box)) tooth.style.setProperty(side, `${share}%`);
    return tooth;
  });
  #count;

  /**
   * @param {Pick<Character, "look" | "seat">} character
   * @param {number} count how many of its teeth are the game's
   */
  constructor(character, count) {
    this.#count = count;
    this.node = div("smile", picture(poseOf(character, "grin"), "layer", character.seat), ...this.#teeth);
  }

  /** @param {number} left of the game's teeth */
  show(left) {
    for (const [i, tooth] of this.#teeth.entries()) tooth.classList.toggle("gap", i < this.#count - left);
  }

  /**
   * The tooth that comes out when this many are left.
   * @param {number} left
   */
  wobbly(left) {
    return this.#teeth[this.#count - left];
  }
}
