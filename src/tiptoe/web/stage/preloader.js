/**
 * Has the browser read drawings before they are shown, one at a time. It reads one only when an image
 * asks for it, which would drop frames at the very moment of a surprise.
 */

import { pictureUrl } from "../ui/art.js";

/** @import { Tint } from "../ui/art.js" */

const BETWEEN_MS = 40;

export class Preloader {
  /** @type {Map<string, HTMLImageElement>} */
  #images = new Map();
  #last = Promise.resolve();

  /**
   * @param {string[]} names
   * @param {Tint} [tint]
   */
  add(names, tint = 0) {
    for (const address of names.map((name) => pictureUrl(name, tint))) {
      if (this.#images.has(address)) continue;
      const image = new Image();
      this.#images.set(address, image);
      this.#last = this.#last.then(() => {
        image.src = address;
        return new Promise((rested) => setTimeout(rested, BETWEEN_MS));
      });
    }
  }
}
