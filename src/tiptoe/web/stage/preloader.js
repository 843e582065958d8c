/**
 * Has the browser read and lay out drawings before they are shown. It does so only when one is first
 * painted, which would drop frames at the very moment of a surprise.
 */

import { pictureUrl } from "../ui/art.js";

/** @import { Tint } from "../ui/art.js" */
/** @import { Chores } from "../ui/chores.js" */
/** @import { Pace } from "./pace.js" */

export class Preloader {
  /** @type {Map<string, HTMLImageElement>} The browser keeps a drawing only while an image has it. */
  #images = new Map();
  #pace;
  #chores;

  /**
   * @param {Pace} pace
   * @param {Chores} chores
   */
  constructor(pace, chores) {
    this.#pace = pace;
    this.#chores = chores;
  }

  /**
   * @param {string[]} names
   * @param {Tint} [tint]
   */
  add(names, tint = 0) {
    if (this.#pace.instant()) return;
    for (const address of names.map((name) => pictureUrl(name, tint))) {
      if (this.#images.has(address)) continue;
      const image = new Image();
      this.#images.set(address, image);
      this.#chores.add(async () => {
        image.src = address;
        await image.decode();
        document.createElement("canvas").getContext("2d")?.drawImage(image, 0, 0);
      });
    }
  }
}
