/** A child's wide grin. The game's teeth become gaps, and the others stay. */

import { poseOf } from "../../stage/characters.js";
import { picture } from "../../ui/art.js";
import { div } from "../../ui/dom.js";

/** @import { Character } from "../../stage/characters.js" */

/**
 * The middle, width and turn of each tooth, in hundredths of the portrait. They leave in this order, and the
 * two front teeth always stay.
 */
const TEETH = [
  [59.3, 63.4, 5.5, -7],
  [40.7, 63.4, 5.5, 7],
  [64.3, 62.1, 4.4, -11],
  [35.7, 62.1, 4.4, 11],
  [55.9, 70.3, 3.7, 165],
  [44.1, 70.3, 3.7, 195],
  [52, 70.9, 3.7, 176],
  [48, 70.9, 3.7, 184],
  [46.7, 64.3, 6.5, 2],
  [53.3, 64.3, 6.5, -2],
];

/** @param {number[]} measures one of TEETH */
function toothAt([x, y, width, turn]) {
  const drawn = picture("tooth-fairy/smile-tooth", "layer");
  drawn.style.transform = `rotate(${turn}deg)`;
  const tooth = div("smile-tooth thing", div("layer", drawn));
  const [across, down] = [width, width * 1.1];
  const box = { left: x - across / 2, top: y - down / 2, width: across, height: down };
  for (const [side, share] of Object.entries(box)) tooth.style.setProperty(side, `${share}%`);
  return tooth;
}

export class Smile {
  #teeth;
  #count;

  /**
   * @param {Pick<Character, "look" | "seat">} character
   * @param {number} count how many of its teeth are the game's
   */
  constructor(character, count) {
    this.#count = count;
    this.#teeth = TEETH.map(toothAt);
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
