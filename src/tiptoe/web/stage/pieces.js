/** The players' pieces on the board. */

import { picture, redraw } from "../ui/art.js";
import { distance, div, place } from "../ui/dom.js";
import { faceOf, poseOf, tinted } from "./characters.js";
import { spread } from "./crowd.js";
import { sparkle } from "./sparkles.js";

/** @import { Box, Point, Size } from "../ui/dom.js" */
/** @import { Pose } from "./characters.js" */
/** @import { Tabletop } from "./tabletop.js" */
/**
 * @typedef {Box & {isBed?: boolean, via?: Point[], facesLeft?: boolean}} Spot a space to stand on, or a bed to
 *   lie in. `via` is the way to it from the spot before, if that is not straight.
 */

const HOP_MS = 200;
const LONGEST_WALK_MS = 1000;
/** However far out the camera is, a piece is at least this tall on the screen. */
const LEAST_HEIGHT = { mover: 66, other: 48 };
const ASPECT = 1.3;
/** In spaces, from the middle of one up to the middle of a piece that stands on it. */
const RISE = 0.36;
/** How many times as much room a piece needs while it holds something out. */
const LADEN = 1.35;
const WAVE_MS = 900;

/** @type {(a: Point, b: Point) => boolean} */
const isLeftOf = (a, b) => a.x < b.x - 8;

export class Pieces {
  /** How each child goes about this board. @type {Pose[]} */
  #gaits;
  /** How many times wider than its space a piece is. */
  growth = { mover: 1.2, other: 1.05 };
  /** How much of each side of the board is beyond the walls. */
  outdoors = 0;
  /** Told where the mover is. @type {(spot: Spot | null) => void} */
  onmove = () => {};
  /** @type {(position: number, seat: number) => Spot | null} */
  #spotAt = () => null;
  /** @type {number[]} */
  #positions;
  /** @type {number[]} those who have got there, in Together */
  #finished = [];
  /** @type {Map<number, Pose>} the poses that are held for a moment */
  #struck = new Map();
  #world = { width: 0, height: 0 };
  #scale = 1;
  #mover = 0;
  /** @type {number | null} the space that the mover is to touch next */
  #glowing = null;
  #characters;
  #statures;
  #pace;
  #helper = div("helper");

  /** @param {Tabletop} stage */
  constructor({ characters, pace, toys, camera }) {
    this.#characters = characters;
    this.#pace = pace;
    this.#positions = characters.map(() => 0);
    this.#gaits = characters.map(() => "");
    this.bodies = characters.map((character) => picture(poseOf(character), "child", character.seat));
    /** Where a game hangs what a piece carries. */
    this.figures = this.bodies.map((body) => div("figure", body));
    this.#statures = this.figures.map((figure) =>
      div("stature", div("spotlight"), div("bobbing idling", figure)),
    );
    this.nodes = this.#statures.map((stature, seat) => {
      const node = tinted(div("piece", stature), seat);
      node.dataset.piece = String(seat);
      toys.add(`piece-${seat}`, node, {
        sound: characters[seat].look === "robot" ? "beep" : "giggle",
        motion: "hop",
        part: this.bodies[seat],
        also: () => this.#wave(seat),
        surprise: () => sparkle(pace, this.figures[seat], "icons/cheer-heart"),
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
   * @param {(position: number, seat: number) => Spot | null} spotAt null where a piece is off the board
   * @param {Size} world
   */
  layOut(spotAt, world) {
    this.#spotAt = spotAt;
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
    return this.#spotAt(position, seat);
  }

  /**
   * The piece itself, which stands taller than its space.
   * @param {number} seat
   */
  boxOf(seat) {
    return this.#boxes()[seat];
  }

  /** @param {number} seat */
  isOnRight(seat) {
    return (this.placeOf(seat)?.x ?? 0) > this.#world.width / 2;
  }

  /**
   * @param {number} seat
   * @param {Pose} gait
   */
  setGait(seat, gait) {
    if (gait === this.#gaits[seat]) return;
    this.#gaits[seat] = gait;
    // Whoever carries something needs more room.
    this.show(this.#positions);
  }

  /** @param {number[]} seats those who have got there, and cheer the others on */
  setFinished(seats) {
    this.#finished = seats;
    for (const { seat } of this.#characters) this.#pose(seat);
  }

  /** @param {number[]} positions */
  show(positions) {
    this.#positions = [...positions];
    const boxes = this.#boxes();
    // Among equals the mover is at the back, so that their light washes out nobody.
    const depth = (/** @type {number} */ seat) =>
      (this.placeOf(seat)?.y ?? 0) - (seat === this.#mover ? 1 : 0);
    const backToFront = [...boxes.keys()].sort((a, b) => depth(a) - depth(b));
    for (const [seat, box] of boxes.entries()) {
      const node = this.nodes[seat];
      node.hidden = !box;
      if (!box) continue;
      place(node, box);
      node.style.setProperty("--depth", String(backToFront.indexOf(seat)));
      node.classList.toggle("leftwards", this.#leadsLeft(seat));
      const { x, y } = this.#stepAside(seat);
      this.#statures[seat].style.transform = `scale(${box.growth}) translate(${x}%, ${y}%)`;
      this.#pose(seat);
    }
    this.onmove(this.placeOf(this.#mover));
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
    else this.#statures[mover].append(this.#helper);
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
   * Holds a pose while something happens.
   * @param {number} seat
   * @param {Pose} pose
   * @param {() => Promise<unknown>} during
   */
  async strike(seat, pose, during) {
    this.#struck.set(seat, pose);
    this.#pose(seat);
    await during();
    this.#struck.delete(seat);
    this.#pose(seat);
  }

  /**
   * Steps from space to space.
   * @param {number} seat
   * @param {number[]} positions
   * @param {number} [made] how many steps came before these
   */
  async hop(seat, positions, made = 0) {
    const ms = Math.min(HOP_MS, LONGEST_WALK_MS / positions.length);
    for (const [count, position] of positions.entries()) {
      const via = this.placeAt(position, seat)?.via ?? [];
      await (via.length ? this.#follow(seat, position, via, ms * 1.5) : this.leap(seat, position, ms));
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
    const [away] = this.#travel(seat, position, []);
    const isCreeping = this.#gaits[seat] === "tiptoe";
    const rise = Math.hypot(away.x, away.y) * 0.15 + (isCreeping ? 0 : (this.placeOf(seat)?.width ?? 0) / 3);
    const midway = isCreeping ? `rotate(${away.x > 0 ? -7 : 7}deg)` : "scale(1.18)";
    const transform = [
      `translate(${away.x}px, ${away.y}px)`,
      `translate(${away.x / 2}px, ${away.y / 2 - rise}px) ${midway}`,
      "none",
    ];
    await this.#pace.animate(this.nodes[seat], { transform }, ms);
  }

  /**
   * Runs all the way back to the start.
   * @param {number} seat
   * @param {number} ms
   */
  async runHome(seat, ms) {
    /** @type {Point[]} */
    const via = [];
    for (let position = 1; position <= this.#positions[seat]; position += 1)
      via.push(...(this.placeAt(position, seat)?.via ?? []));
    await this.strike(seat, "run", () => this.#follow(seat, 0, via.reverse(), ms));
  }

  /**
   * Goes round some corners at an even pace, always facing forwards.
   * @param {number} seat
   * @param {number} position
   * @param {Point[]} via
   * @param {number} ms
   */
  async #follow(seat, position, via, ms) {
    const route = this.#travel(seat, position, via);
    const facing = this.#leadsLeft(seat) ? -1 : 1;
    const legs = route.slice(1).map((to, i) => ({ from: route[i], to, length: distance(route[i], to) }));
    const total = legs.reduce((sum, { length }) => sum + length, 1);
    let gone = 0;
    const frames = legs.flatMap(({ from, to, length }) => {
      const way = isLeftOf(to, from) ? -facing : facing;
      const offsets = [gone / total, (gone + length) / total];
      gone += length;
      return [from, to].map(({ x, y }, end) => ({
        transform: `translate(${x}px, ${y}px) scaleX(${way})`,
        offset: offsets[end],
      }));
    });
    await this.#pace.animate(this.nodes[seat], frames, ms, "linear");
  }

  /**
   * Puts the piece at the end of a route.
   * @param {number} seat
   * @param {number} position
   * @param {Point[]} via
   * @returns the route from where it stood, measured from where it ends
   */
  #travel(seat, position, via) {
    const start = this.boxOf(seat);
    this.put(seat, position);
    const end = this.boxOf(seat) ?? { x: 0, y: 0, width: 0 };
    const corners = via.map(({ x, y }) => ({ x, y: y - end.width * RISE }));
    return [start ?? end, ...corners, end].map(({ x, y }) => ({ x: x - end.x, y: y - end.y }));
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
    return { x: 120 * Math.cos(right), y: 35 + 105 * Math.sin(right) };
  }

  /**
   * A piece faces the way that the path came, unless its spot says otherwise.
   * @param {number} seat
   */
  #leadsLeft(seat) {
    const position = this.#positions[seat];
    const here = this.placeOf(seat);
    const last = position > 0 && (here?.via?.[here.via.length - 2] ?? this.placeAt(position - 1, seat));
    return here?.facesLeft ?? Boolean(here && last && isLeftOf(here, last));
  }

  /** Where each piece is, before it grows from its feet. None hides a face, or is cut by the board's edge. */
  #boxes() {
    const boxes = this.#characters.map(({ seat }) => {
      const spot = this.placeOf(seat);
      if (!spot) return null;
      const { x, width, isBed } = spot;
      const height = width * ASPECT;
      const role = seat === this.#mover ? "mover" : "other";
      const growth =
        isBed && role === "other"
          ? 1
          : Math.max(this.growth[role], LEAST_HEIGHT[role] / (height * this.#scale));
      const y = isBed ? spot.y : Math.max(height * (growth * 1.08 - 0.5), spot.y - width * RISE);
      return { seat, x, y, width, height, growth, isFixed: isBed, isMover: role === "mover" };
    });
    const shown = boxes.filter((box) => box !== null);
    const grown = shown.map(({ seat, y, width, height, growth, ...rest }) => ({
      ...rest,
      y: y - (height * (growth - 1)) / 2,
      width: width * growth * (this.#gaits[seat] === "carrying" ? LADEN : 1),
      height: height * growth,
    }));
    for (const [i, x] of spread(grown, this.#world.width, this.outdoors).entries()) shown[i].x = x;
    return boxes;
  }

  /** @param {number} seat */
  #wave(seat) {
    if (this.#struck.has(seat)) return;
    this.#draw(seat, this.placeOf(seat)?.isBed ? "sitting-up" : "cheer");
    setTimeout(() => this.#pose(seat), WAVE_MS);
  }

  /** @param {number} seat */
  #pose(seat) {
    const inBed = seat === this.#mover ? "sitting-up" : "in-bed";
    const usual = this.#finished.includes(seat)
      ? "cheer"
      : this.placeOf(seat)?.isBed
        ? inBed
        : this.#gaits[seat];
    this.#draw(seat, this.#struck.get(seat) ?? usual);
  }

  /**
   * A white rim makes a piece the boldest thing on the board, and keeps dark hair from melting into the night.
   * @param {number} seat
   * @param {Pose} pose
   */
  #draw(seat, pose) {
    this.nodes[seat].dataset.pose = pose;
    redraw(this.bodies[seat], poseOf(this.#characters[seat], pose) + (pose === "in-bed" ? "" : "+rim"), seat);
  }
}
