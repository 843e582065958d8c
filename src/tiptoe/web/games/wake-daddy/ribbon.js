/** The whole journey in one line, for when the camera is too close to show who is ahead. */

import { faceOf } from "../../stage/characters.js";
import { picture } from "../../ui/art.js";
import { div } from "../../ui/dom.js";

/** @import { Character } from "../../stage/characters.js" */

export class Ribbon {
  #faces;
  #length;

  /**
   * @param {Character[]} characters
   * @param {number} spaces
   */
  constructor(characters, spaces) {
    this.#length = spaces + 1;
    this.#faces = characters.map(faceOf);
    const track = div("ribbon-track", ...this.#faces);
    this.node = div("ribbon", picture("wake-daddy/child-bed"), track, picture("wake-daddy/fridge"));
  }

  /**
   * @param {number} seat
   * @param {number} position
   */
  put(seat, position) {
    const huddle = position === 0 || position === this.#length ? seat * 7 * (position ? -1 : 1) : 0;
    this.#faces[seat].style.left = `calc(${(100 * position) / this.#length}% + ${huddle}px)`;
  }
}
