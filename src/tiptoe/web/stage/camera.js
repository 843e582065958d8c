/**
 * Shows a board that is bigger than the screen has room for: all of it between turns, and close to the
 * mover during one. The board is laid out at its close size, so a close view is sharp.
 */

import { div } from "../ui/dom.js";

/** @import { Point, Size } from "../ui/dom.js" */
/** @import { Pace } from "./pace.js" */

/** Zooming in by less than this is not worth the motion. */
const LEAST_ZOOM = 1.08;
const MOVE_MS = 400;
/** Half of the thing that glows, and a little more. */
const EDGE = 46;

export class Camera {
  /** What the camera looks at. */
  world = div("world");
  node = div("viewport", this.world);
  /** Told the scale of the world, which is 1 when close. @type {(scale: number) => void} */
  onscale = () => {};
  /** How much of the top is covered when it is close. */
  inset = 0;
  #pace;
  #view = { width: 0, height: 0 };
  #zoom = 1;
  #shift = { x: 0, y: 0 };
  /** @type {Point | null} */
  #target = null;

  /** @param {Pace} pace */
  constructor(pace) {
    this.#pace = pace;
  }

  get isClose() {
    return this.#target !== null && this.#zoom > 1;
  }

  /**
   * @param {Size} view
   * @param {number} zoom how much bigger than the view the board would need to be
   * @returns {Size} the size to lay the board out at
   */
  frame(view, zoom) {
    this.#view = view;
    this.#zoom = zoom < LEAST_ZOOM ? 1 : zoom;
    const size = { width: view.width * this.#zoom, height: view.height * this.#zoom };
    Object.assign(this.world.style, { width: `${size.width}px`, height: `${size.height}px` });
    this.#target = null;
    this.#aim(true);
    return size;
  }

  /**
   * @param {Point | null} target null for the whole board
   * @returns {Promise<void>} settles when it is there
   */
  async lookAt(target) {
    const before = this.world.style.transform;
    this.#target = target;
    this.#aim(this.#pace.instant());
    if (this.world.style.transform !== before) await this.#pace.wait(MOVE_MS);
  }

  /**
   * Comes close, and moves only if a place is not well inside the view already.
   * @param {Point | null} place
   */
  async keepInView(place) {
    const [x, y] = [(place?.x ?? 0) + this.#shift.x, (place?.y ?? 0) + this.#shift.y];
    const { width, height } = this.#view;
    const isInside =
      within(x, EDGE, width - EDGE) === x && within(y, this.inset + EDGE, height - EDGE * 1.5) === y;
    if (!(this.isClose && isInside)) await this.lookAt(place);
  }

  /** @param {boolean} cut */
  #aim(cut) {
    const { width, height } = this.#view;
    const target = this.isClose && this.#target;
    const x = target ? within(width / 2 - target.x, width * (1 - this.#zoom), 0) : 0;
    const y = target
      ? within((height + this.inset) / 2 - target.y, height * (1 - this.#zoom), this.inset)
      : 0;
    this.#shift = { x, y };
    const scale = target ? 1 : 1 / this.#zoom;
    this.world.style.transitionDuration = `${cut ? 0 : this.#pace.scaled(MOVE_MS)}ms`;
    this.world.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale})`;
    this.node.classList.toggle("close", this.isClose);
    this.onscale(scale);
  }
}

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.min(most, Math.max(least, value));
