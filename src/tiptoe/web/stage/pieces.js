/** The players' pieces on the board. */

import { picture, redraw } from "../ui/art.js";
import { div, place } from "../ui/dom.js";
import { faceOf, poseOf, tinted } from "./characters.js";
import { sparkle } from "./sparkles.js";

/** @import { Box, Point, Size } from "../ui/dom.js" */
/** @import { Tabletop } from "./tabletop.js" */

const HOP_MS = 230;
const LONGEST_WALK_MS = 1200;
/** However far out the camera is, a piece is at least this tall on the screen. */
const LEAST_HEIGHT = { mover: 68, other: 52 };
const ASPECT = 1.3;
const WAVE_MS = 900;

/** @type {(a: Point, b: Point) => boolean} */
const isLeftOf = (a, b) => a.x < b.x - 8;

export class Pieces {
  /** @type {(position: number, seat: number) => Box | null} */
  #spaceAt = () => null;
  /** @type {number[]} */
  #positions;
  /** @type {number[]} those who have got there, in Together */
  #finished = [];
  #world = { width: 0, height: 0 };
  #scale = 1;
  #mover = 0;
  /** @type {number | null} the space that the mover is to touch next */
  #glowing = null;
  #characters;
  #children;
  #pace;
  #helper = div("helper");

  /** @param {Tabletop} stage */
  constructor({ characters, pace, toys, camera }) {
    this.#characters = characters;
    this.#pace = pace;
    this.#positions = characters.map(() => 0);
    this.#children = characters.map((character) => picture(poseOf(character), "child", character.seat));
    /** Where a game hangs what a piece carries. */
    this.figures = this.#children.map((child) => div("figure", div("layer", child)));
    this.nodes = this.figures.map((figure, seat) => {
      const node = tinted(
        div("piece", div("stature", div("spotlight"), div("bobbing idling", figure))),
        seat,
      );
      node.dataset.piece = String(seat);
      const sound = characters[seat].look === "robot" ? "beep" : "giggle";
      const surprise = () => sparkle(pace, figure, "icons/cheer-heart");
      toys.add(`piece-${seat}`, node, {
        sound,
        motion: "hop",
        // Not the picture itself, whose rim would then be worked out for every frame.
        part: /** @type {HTMLElement} */ (figure.firstElementChild),
        also: () => this.#wave(seat),
        surprise,
      });
      return node;
    });
    camera.world.append(...this.nodes);
    camera.onscale = (scale) => {
      this.#scale = scale;
      this.show(this.#positions);
    };
  }

  /**
   * @param {(position: number, seat: number) => Box | null} spaceAt null where a piece is off the board
   * @param {Size} world
   */
  layOut(spaceAt, world) {
    this.#spaceAt = spaceAt;
    this.#world = world;
    this.show(this.#positions);
  }

  /** @param {number} seat */
  placeOf(seat) {
    return this.placeAt(this.#positions[seat], seat);
  }

  /**
   * @param {number} position
   * @param {number} seat
   */
  placeAt(position, seat) {
    return this.#spaceAt(position, seat);
  }

  /**
   * The piece itself, which stands taller than its space.
   * @param {number} seat
   */
  boxOf(seat) {
    return this.#boxAt(this.#positions[seat], seat);
  }

  /** @param {number[]} seats those who have got there, and cheer the others on */
  setFinished(seats) {
    this.#finished = seats;
    for (const { seat } of this.#characters) this.#pose(seat);
  }

  /** @param {number[]} positions */
  show(positions) {
    this.#positions = [...positions];
    this.nodes.forEach((node, seat) => {
      const box = this.#boxAt(positions[seat], seat);
      node.hidden = !box;
      if (!box) return;
      place(node, box);
      node.classList.toggle("leftwards", this.#leadsLeft(positions[seat], seat));
      const { x, y } = this.#stepAside(seat);
      /** @type {HTMLElement} */ (node.firstElementChild).style.transform =
        `scale(${this.#growth(seat, box.height)}) translate(${x}%, ${y}%)`;
    });
  }

  /**
   * A glowing space is drawn over the pieces, so they keep their faces clear of it.
   * @param {number | null} position null to stand as before
   */
  makeWayFor(position) {
    this.#glowing = position;
    this.show(this.#positions);
  }

  /**
   * @param {number} mover
   * @param {number} turn in Together, a helper's face rides along with the mover
   */
  highlight(mover, turn) {
    this.#mover = mover;
    for (const [seat, node] of this.nodes.entries()) node.classList.toggle("on-turn", seat === mover);
    this.#helper.replaceChildren(faceOf(this.#characters[turn]), picture("icons/cheer-heart"));
    if (turn === mover) this.#helper.remove();
    else this.nodes[mover].firstElementChild?.append(this.#helper);
    this.show(this.#positions);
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
   * @param {number} [made] how many hops came before these
   */
  async hop(seat, positions, made = 0) {
    const ms = Math.min(HOP_MS, LONGEST_WALK_MS / positions.length);
    for (const [count, position] of positions.entries()) {
      await this.leap(seat, position, ms);
      this.#pace.movingSound("hop", { pitch: made + count });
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
    const rise = Math.hypot(away.x, away.y) * 0.15 + (this.placeOf(seat)?.width ?? 0) / 3;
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
    this.nodes[seat].classList.toggle("leftwards", isLeftOf(end, route[0]));
    return route.map(({ x, y }) => ({ x: x - end.x, y: y - end.y }));
  }

  /**
   * The mover ducks under a space that glows above them. Whoever stands on it steps into the ring.
   * @param {number} seat
   * @returns {Point} as a percentage of the piece
   */
  #stepAside(seat) {
    const [from, to] = [this.placeOf(this.#mover), this.#glowing && this.placeAt(this.#glowing, this.#mover)];
    if (!from || !to) return { x: 0, y: 0 };
    if (seat === this.#mover) return { x: 0, y: to.y < from.y - from.width / 2 ? 34 : 0 };
    if (this.#positions[seat] !== this.#glowing) return { x: 0, y: 0 };
    // The ring runs clockwise, so its inside is on the mover's right.
    const right = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
    return { x: 120 * Math.cos(right), y: 20 + 90 * Math.sin(right) };
  }

  /**
   * A piece at rest faces the way that the path came.
   * @param {number} position
   * @param {number} seat
   */
  #leadsLeft(position, seat) {
    const [here, last] = [this.#spaceAt(position, seat), position > 0 && this.#spaceAt(position - 1, seat)];
    return Boolean(here && last && isLeftOf(here, last));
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
      other === seat || (position !== 0 && at === position) ? [other] : [],
    );
    const { width } = space;
    const height = width * ASPECT;
    const step = width * (sharing.length > 2 ? 0.6 : 0.8);
    const grown = this.#growth(seat, height);
    const row = width * grown + step * (sharing.length - 1);
    const left = Math.max(0, Math.min(space.x - row / 2, this.#world.width - row));
    const x = left + (width * grown) / 2 + step * sharing.indexOf(seat);
    // It grows from its feet.
    return { x, y: Math.max(height * (grown * 1.08 - 0.5), space.y - width * 0.36), width, height };
  }

  /**
   * @param {number} seat
   * @param {number} height
   */
  #growth(seat, height) {
    const [usual, least] = seat === this.#mover ? [1.15, LEAST_HEIGHT.mover] : [1.05, LEAST_HEIGHT.other];
    return Math.max(usual, least / (height * this.#scale));
  }

  /** @param {number} seat */
  #wave(seat) {
    redraw(this.#children[seat], poseOf(this.#characters[seat], "cheer"), seat);
    setTimeout(() => this.#pose(seat), WAVE_MS);
  }

  /** @param {number} seat */
  #pose(seat) {
    redraw(
      this.#children[seat],
      poseOf(this.#characters[seat], this.#finished.includes(seat) ? "cheer" : ""),
      seat,
    );
  }
}
