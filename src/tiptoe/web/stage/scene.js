/** A close-up that fills the view, staged one way for a wide screen and another for a tall one. */

import { div, place } from "../ui/dom.js";

/** @import { Pace } from "./pace.js" */
/**
 * The set's width and height, then each part's centre, width and height, all in the set's own units.
 * @typedef {{set: number[]} & Record<string, number[]>} Staging
 */

const LINGER_MS = 2600;

export class Scene {
  #pace;
  #parts;
  #stagings;
  #lingering = 0;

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
    this.node.addEventListener("pointerup", () => this.#lingering && this.hide());
    new ResizeObserver(() => this.#layOut()).observe(this.node);
  }

  show() {
    this.hide();
    this.node.hidden = false;
    this.#layOut();
  }

  hide() {
    clearTimeout(this.#lingering);
    this.#lingering = 0;
    this.node.hidden = true;
    this.node.style.inset = "";
  }

  /** @param {boolean} open */
  toggle(open) {
    if (open && (this.node.hidden || this.#lingering)) this.show();
    else if (!open && !this.#lingering) this.hide();
  }

  /** Takes down the still picture that reduced motion leaves up. */
  moveOn() {
    if (this.#lingering) this.hide();
  }

  /**
   * Shrinks the still picture into the widest space beside the thing that glows.
   * @param {HTMLElement} thing
   */
  makeWayFor(thing) {
    if (!this.#lingering) return;
    this.node.style.inset = "";
    const [room, { top, right, bottom, left, width }] = [this.node, thing].map((node) =>
      node.getBoundingClientRect(),
    );
    const gap = width / 8;
    const spaces = [
      { size: top - room.top, inset: `0 0 ${room.bottom - top + gap}px 0` },
      { size: room.right - right, inset: `0 0 0 ${right - room.left + gap}px` },
      { size: room.bottom - bottom, inset: `${bottom - room.top + gap}px 0 0 0` },
      { size: left - room.left, inset: `0 ${room.right - left + gap}px 0 0` },
    ];
    this.node.style.inset = spaces.reduce((best, space) => (space.size > best.size ? space : best)).inset;
  }

  async open() {
    this.show();
    await this.#pace.animate(this.node, { opacity: [0, 1] }, 300);
  }

  async close() {
    await this.#pace.animate(this.node, { opacity: [1, 0] }, 250);
    this.hide();
  }

  /** Ends a big moment. With reduced motion it took no time, so its last picture stays for a while. */
  async finish() {
    if (!this.#pace.settings.reducedMotion || this.#pace.skipping) return this.close();
    this.#lingering = setTimeout(() => this.hide(), LINGER_MS);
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
