/** Things that fly across the table, above everything else: a card, a tooth, a coin. */

import { div, place } from "../ui/dom.js";

/** @import { Box } from "../ui/dom.js" */
/** @import { Pace } from "./pace.js" */

/** A layer that lies exactly over the board. Its boxes are in the board's own coordinates, not the screen's. */
export class Air {
  node = div("air");
  #pace;

  /** @param {Pace} pace */
  constructor(pace) {
    this.#pace = pace;
  }

  /**
   * @param {Element | Box} thing
   * @returns {Box}
   */
  boxOf(thing) {
    if (!(thing instanceof Element)) return thing;
    const [board, seen] = [this.node.getBoundingClientRect(), thing.getBoundingClientRect()];
    const { width, height } = seen;
    return { x: seen.left - board.left + width / 2, y: seen.top - board.top + height / 2, width, height };
  }

  /**
   * Flies a copy in an arc. An element that it flies to stays unseen until it lands.
   * @param {HTMLElement} copy
   * @param {Element | Box} from
   * @param {HTMLElement | Box} to
   * @param {number} ms
   * @param {number} [swell] how many times bigger it is halfway
   */
  async fly(copy, from, to, ms, swell = 1.2) {
    if (this.#pace.instant()) return;
    const [start, end] = [this.boxOf(from), this.boxOf(to)];
    if (!end.width) return;
    // It is drawn at its biggest and scaled down, so that it stays sharp.
    const width = Math.max(start.width, end.width) * swell;
    const flyer = div("flyer", copy);
    place(flyer, { x: 0, y: 0, width, height: (width * end.height) / end.width });
    const rise = Math.hypot(end.x - start.x, end.y - start.y) / 7;
    const top = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - rise, width };
    const transform = [start, top, end].map(
      (at) => `translate(${at.x}px, ${at.y}px) scale(${at.width / width})`,
    );
    const landing = to instanceof HTMLElement ? to : null;
    this.node.append(flyer);
    landing?.classList.add("awaited");
    await this.#pace.animate(flyer, { transform }, ms);
    landing?.classList.remove("awaited");
    flyer.remove();
  }
}

/**
 * Holds something up large in the middle of the board while `during` runs.
 * @template T
 * @param {HTMLElement} board
 * @param {HTMLElement} thing
 * @param {number} aspect its width over its height
 * @param {(held: HTMLElement) => Promise<T>} during
 * @param {number} [share] of the board's height
 */
export async function holdUp(board, thing, aspect, during, share = 0.62) {
  const width = Math.min(board.clientWidth * Math.max(0.8, share), board.clientHeight * share * aspect);
  const held = div("held-up", thing);
  place(held, { x: board.clientWidth / 2, y: board.clientHeight / 2, width, height: width / aspect });
  board.append(held);
  try {
    return await during(held);
  } finally {
    held.remove();
  }
}
