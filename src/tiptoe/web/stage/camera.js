/**
 * Shows a board that is bigger than the screen has room for: all of it between turns, and close to the
 * mover during one. The board is laid out at its close size, so a close view is sharp.
 */

import { div, within } from "../ui/dom.js";

/** @import { Point, Size } from "../ui/dom.js" */
/** @import { Pace } from "./pace.js" */

/** Zooming in by less than this is not worth the motion. */
const LEAST_ZOOM = 1.08;
/** Under this scale, fine detail is lost. */
const DISTANT = 0.8;
const MOVE_MS = 300;
/** Half of the thing that glows, and a little more. */
const EDGE = 46;
/** More at the bottom, where wrists rest. */
const FOOT = EDGE * 1.5;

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
  /** The world's scale while there is a target. */
  #scale = 1;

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
   * @param {number} [scale] under 1 to stand further back
   * @returns {Promise<void>} settles when it is there
   */
  async lookAt(target, scale = 1) {
    const before = this.world.style.transform;
    this.#target = target;
    this.#scale = scale;
    this.#aim(this.#pace.instant());
    if (this.world.style.transform !== before) await this.#pace.wait(MOVE_MS);
  }

  /**
   * Comes as close as it can with two places in view. It stays where it is if it shows them well already.
   * @param {Point | null} from
   * @param {Point | null} to
   */
  async keepInView(from, to) {
    if (!from || !to) return this.lookAt(from ?? to);
    if (this.isClose && this.#shows(from) && this.#shows(to)) return;
    const { width, height } = this.#view;
    const across = (width - 2 * EDGE) / Math.abs(to.x - from.x);
    const down = (height - this.inset - EDGE - FOOT) / Math.abs(to.y - from.y);
    const scale = Math.min(1, across, down);
    await this.lookAt({ x: (from.x + to.x) / 2, y: (from.y + to.y + (FOOT - EDGE) / scale) / 2 }, scale);
  }

  /** @param {Point} place */
  #shows(place) {
    const [x, y] = [place.x * this.#scale + this.#shift.x, place.y * this.#scale + this.#shift.y];
    const { width, height } = this.#view;
    return within(x, EDGE, width - EDGE) === x && within(y, this.inset + EDGE, height - FOOT) === y;
  }

  /** @param {boolean} cut */
  #aim(cut) {
    const { width, height } = this.#view;
    const target = this.isClose && this.#target;
    const scale = target ? this.#scale : 1 / this.#zoom;
    // From further back the board's margins shrink, but what glows does not, so it may look past the edge.
    const [side, foot] = [EDGE * (1 - scale), FOOT * (1 - scale)];
    const spare = 1 - this.#zoom * scale;
    const x = target ? within(width / 2 - target.x * scale, width * spare - side, side) : 0;
    const y = target
      ? within((height + this.inset) / 2 - target.y * scale, height * spare - foot, this.inset + side)
      : 0;
    this.#shift = { x, y };
    this.world.style.setProperty("--distance", String(target ? 1 / scale : 1));
    this.world.style.transitionDuration = `${cut ? 0 : this.#pace.scaled(MOVE_MS)}ms`;
    this.world.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale})`;
    this.node.classList.toggle("close", this.isClose);
    this.node.classList.toggle("distant", scale < DISTANT);
    this.onscale(scale);
  }
}
