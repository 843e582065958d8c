/** The players' pieces on the board. */

import { picture } from "../ui/art.js";
import { div, place } from "../ui/dom.js";
import { poseOf, tinted } from "./characters.js";

/** @import { Box } from "../ui/dom.js" */
/** @import { Character } from "./characters.js" */
/** @import { Pace } from "./pace.js" */

const HOP_MS = 330;
const LONGEST_WALK_MS = 2600;

/**
 * On small spaces a piece is wider than its space, so that a child can still find it.
 * @param {number} space the width of a space
 * @param {number} usual what suits the size of the board
 */
export function pieceWidth(space, usual) {
  return Math.min(space * 1.4, Math.max(usual * 1.1, space * 0.8));
}

export class Pieces {
  /** @type {(position: number, seat: number) => Box | null} */
  #spaceAt = () => null;
  /** @type {number[]} */
  #positions;
  #boardWidth = 0;
  #pace;

  /**
   * @param {Character[]} characters
   * @param {Pace} pace
   */
  constructor(characters, pace) {
    this.#pace = pace;
    this.#positions = characters.map(() => 0);
    this.nodes = characters.map((character) => {
      const figure = div("figure", picture(poseOf(character), "child", character.seat));
      return tinted(div("piece", figure), character.seat);
    });
  }

  /**
   * @param {(position: number, seat: number) => Box | null} spaceAt null where a piece is off the board
   * @param {number} boardWidth
   */
  layOut(spaceAt, boardWidth) {
    this.#spaceAt = spaceAt;
    this.#boardWidth = boardWidth;
    this.show(this.#positions);
  }

  /** @param {number[]} positions */
  show(positions) {
    this.#positions = [...positions];
    this.nodes.forEach((node, seat) => {
      const box = this.#boxAt(positions[seat], seat);
      node.hidden = !box;
      if (box) place(node, box);
    });
  }

  /** @param {number | null} turn */
  highlight(turn) {
    for (const [seat, node] of this.nodes.entries()) node.classList.toggle("on-turn", seat === turn);
  }

  /**
   * @param {number} seat
   * @param {number} position
   */
  put(seat, position) {
    this.show(this.#positions.map((old, other) => (other === seat ? position : old)));
  }

  /**
   * Hops space by space.
   * @param {number} seat
   * @param {number[]} positions
   */
  async hop(seat, positions) {
    const ms = Math.min(HOP_MS, LONGEST_WALK_MS / positions.length);
    for (const [count, position] of positions.entries()) {
      await this.leap(seat, position, ms);
      this.#pace.movingSound("hop", { pitch: count });
    }
  }

  /**
   * One arc, however far.
   * @param {number} seat
   * @param {number} position
   * @param {number} ms
   */
  async leap(seat, position, ms) {
    const [away] = this.#travel(seat, [position]);
    const rise = Math.hypot(away.x, away.y) * 0.15 + this.nodes[seat].offsetHeight * 0.25;
    const transform = [
      `translate(${away.x}px, ${away.y}px)`,
      `translate(${away.x / 2}px, ${away.y / 2 - rise}px) scale(1.18)`,
      "none",
    ];
    await this.#pace.animate(this.nodes[seat], { transform }, ms);
  }

  /**
   * Runs along the path without stopping.
   * @param {number} seat
   * @param {number[]} positions
   * @param {number} ms
   */
  async scamper(seat, positions, ms) {
    const transform = this.#travel(seat, positions).map(
      ({ x, y }, i) => `translate(${x}px, ${y}px) rotate(${i % 2 ? 12 : -12}deg)`,
    );
    await this.#pace.animate(this.nodes[seat], { transform }, ms);
  }

  /**
   * Puts the piece at the end of a route, facing the way it went.
   * @param {number} seat
   * @param {number[]} positions
   * @returns the route from where it stood, measured from where it ends
   */
  #travel(seat, positions) {
    const route = [this.#positions[seat], ...positions].map((at) => this.#boxAt(at, seat) ?? { x: 0, y: 0 });
    const end = route[route.length - 1];
    this.put(seat, positions[positions.length - 1]);
    this.nodes[seat].classList.toggle("leftwards", end.x < route[0].x - 8);
    return route.map(({ x, y }) => ({ x: x - end.x, y: y - end.y }));
  }

  /**
   * Pieces that share a space stand side by side. At the board's edge they step in, so that none is cut off.
   * @param {number} position
   * @param {number} seat
   */
  #boxAt(position, seat) {
    const space = this.#spaceAt(position, seat);
    if (!space) return null;
    const sharing = this.#positions.flatMap((at, other) =>
      other === seat || (position > 0 && at === position) ? [other] : [],
    );
    const width = space.width * (sharing.length > 1 ? 0.86 : 1.02);
    const height = width * 1.3;
    const step = (space.width * 0.85) / sharing.length;
    const row = width + step * (sharing.length - 1);
    const left = Math.max(0, Math.min(space.x - row / 2, this.#boardWidth - row));
    const x = left + width / 2 + step * sharing.indexOf(seat);
    return { x, y: Math.max(height / 2, space.y - width * 0.22), width, height };
  }
}
