/** A close-up that fills the view, staged one way for a wide screen and another for a tall one. */

import { div, place } from "../ui/dom.js";

/** @import { Pace } from "./pace.js" */
/**
 * The set's width and height, then each part's centre, width and height, all in the set's own units.
 * @typedef {{set: number[]} & Record<string, number[]>} Staging
 */

export class Scene {
  #pace;
  #parts;
  #stagings;

  /**
   * @param {Pace} pace
   * @param {string} name its class
   * @param {Record<string, HTMLElement>} parts from back to front
   * @param {{wide: Staging, tall: Staging}} stagings
   */
  constructor(pace, name, parts, stagings) {
    this.#pace = pace;
    this.#parts = parts;
    this.#stagings = stagings;
    this.node = div(`scene ${name}`, ...Object.values(parts));
    this.node.hidden = true;
    new ResizeObserver(() => this.#layOut()).observe(this.node);
  }

  get isOpen() {
    return !this.node.hidden;
  }

  /** @param {boolean} open */
  toggle(open) {
    if (open === this.isOpen) return;
    this.node.hidden = !open;
    // Nothing moves behind a close-up, where it would cost frames and battery unseen.
    this.node.parentElement?.classList.toggle("covered", open);
    if (open) this.#layOut();
  }

  show() {
    this.toggle(true);
  }

  async open() {
    this.toggle(true);
    await this.#pace.animate(this.node, { opacity: [0, 1] }, 220);
  }

  async close() {
    await this.#pace.animate(this.node, { opacity: [1, 0] }, 200);
    this.toggle(false);
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.node;
    const staging = width > height ? this.#stagings.wide : this.#stagings.tall;
    const [setWidth, setHeight] = staging.set;
    const unit = Math.min(width / setWidth, height / setHeight);
    const [left, top] = [(width - setWidth * unit) / 2, (height - setHeight * unit) / 2];
    for (const [name, part] of Object.entries(this.#parts)) {
      if (!staging[name]) continue;
      const [x, y, across, down] = staging[name].map((value) => value * unit);
      place(part, { x: left + x, y: top + y, width: across, height: down });
    }
  }
}
