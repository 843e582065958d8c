/**
 * Lays out a track of any length as a journey through a doll's house. It starts at the beds on the top floor,
 * crosses each floor and goes down its stairs, passes the sleeper, and ends at the refrigerator. Lengths are
 * in strides, the least from one mat to the next. pictures/journey.py does the same for paper.
 */

import { standing } from "../../stage/scenery.js";
import { range, square, within } from "../../ui/dom.js";

/** @import { Box, Point, Size } from "../../ui/dom.js" */
/**
 * @typedef {object} Room
 * @property {string} kind
 * @property {Box} box from its ceiling to the front of its floor
 * @property {number} back where its wall meets its floor
 * @property {number} way 1 if the path crosses it to the right, or else -1
 * @property {number[][]} free the stretches of its wall that are left for furniture, each from left to right
 *
 * @typedef {object} Journey
 * @property {number} size a stride, in the board's units
 * @property {Box} house inside its outer walls
 * @property {Room[]} rooms from the children's to the kitchen
 * @property {(Box & {way: number})[]} stairs
 * @property {(Box & {via: Point[]})[]} spaces each with the stairs' corners that come before it
 * @property {Box[]} carpets one along each floor, under its mats
 * @property {Point} goal where a child stands at the refrigerator
 * @property {Box[]} beds
 * @property {Box} sleeper
 * @property {Box} nightstand
 * @property {Box} fridge
 */

/** A storey is a wall, a floor that is seen from a little above, and the beam under it. */
const STOREY = { wall: 1.5, floor: 0.96, beam: 0.12 };
/** Furniture stands this far out from the wall. */
export const FOOTING = 0.1;
/** From the front of a floor to the middle of its mats. */
const PATH = 0.52;
const MARGIN = { side: 0.42, roof: 1.17, ground: 0.5 };
/** How much taller the sleeper's storey is, so that nobody who creeps past hides their face. */
const SLEEPERS_HEADROOM = 0.62;
/** With room to spare, a house grows this many times wider, and each storey this much taller, mostly by its floor. */
const GROWTH = { width: 1.6, storey: 0.55, floorsShare: 0.6 };
const WIDTH = { least: 8, room: 4.4, landing: 1, door: 0.5, fridge: 1.6, sleeper: 2.7, nightstand: 0.7 };
const STAIRS_SLOPE = 0.75;
const MAT = 0.94;
/** The rooms besides the three that every house has: in the order of the journey, and of their need. */
const SPARE_ROOMS = ["bathroom", "playroom", "study", "laundry", "lounge", "dining"];
const MOST_NEEDED = ["bathroom", "lounge", "playroom", "dining", "study", "laundry"];

/**
 * @param {Size} board
 * @param {number} count of spaces
 * @param {number} players
 * @returns {Journey}
 */
export function layOutJourney(board, count, players) {
  const plans = range(8).map((more) => {
    const floors = 3 + more;
    const width = leastWidth(floors, count, players);
    const height = floors * (STOREY.wall + STOREY.floor + STOREY.beam) + SLEEPERS_HEADROOM;
    const size = Math.min(
      board.width / (width + 2 * MARGIN.side),
      board.height / (height + MARGIN.roof + MARGIN.ground),
    );
    return { floors, width, height, size };
  });
  const { floors, size, ...least } = plans.reduce((best, plan) => (plan.size > best.size ? plan : best));
  const [across, down] = [board.width / size, board.height / size];
  const width = Math.min(across - 2 * MARGIN.side, least.width * GROWTH.width);
  const height = Math.min(down - MARGIN.roof - MARGIN.ground, least.height + floors * GROWTH.storey);
  const house = { x: across / 2, y: down - MARGIN.ground - height / 2, width, height };
  return { size, house, ...new Plan(house, floors, players).journey(count) };
}

/**
 * @param {number} floors
 * @param {number} count
 * @param {number} players
 */
function leastWidth(floors, count, players) {
  const holds = (/** @type {number} */ width) =>
    sum(lanes(floors, width, players).map(([from, to]) => Math.floor(to - from)));
  let width = WIDTH.least;
  while (holds(width) < count) width += 0.125;
  return width;
}

/**
 * Where each floor's mats begin and end, from the wall at which the path enters it.
 * @param {number} floors
 * @param {number} width
 * @param {number} players
 */
function lanes(floors, width, players) {
  return range(floors).map((floor) => [
    floor ? WIDTH.landing : players + 0.125,
    floor < floors - 1 ? width : width - 1.5,
  ]);
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Floors count from the top. An even one runs to the right. */
class Plan {
  /**
   * @param {Box} house
   * @param {number} floors
   * @param {number} players
   */
  constructor(house, floors, players) {
    this.house = house;
    this.floors = floors;
    this.players = players;
    this.perFloor = Math.max(2, Math.floor(house.width / WIDTH.room + 0.4));
    this.sleepersFloor = Math.floor((floors - 1) / 2);
    const usual = (house.height - SLEEPERS_HEADROOM) / floors;
    this.depth = STOREY.floor + (usual - STOREY.wall - STOREY.floor - STOREY.beam) * GROWTH.floorsShare;
    this.heights = range(floors).map(
      (floor) => usual + (floor === this.sleepersFloor ? SLEEPERS_HEADROOM : 0),
    );
  }

  /** @param {number} count */
  journey(count) {
    const last = this.floors - 1;
    const rooms = range(this.floors).flatMap((floor) => this.rooms(floor));
    const [one, other] = rooms[this.kinds().indexOf("sleeper")].free;
    const middle = (Math.min(one[1], other[1]) + Math.max(one[0], other[0])) / 2;
    const y = this.backOf(this.sleepersFloor);
    return {
      rooms,
      carpets: lanes(this.floors, this.house.width, this.players).map(([from, to], floor) =>
        standing(this.xOf(floor, (from + to) / 2), this.frontOf(floor) - 0.04, to - from - 0.04, 0.84),
      ),
      goal: this.onPath(last, this.house.width - WIDTH.fridge / 2),
      spaces: this.spaces(count),
      stairs: range(last).map((floor) => this.stairs(floor + 1)),
      beds: range(this.players).map((seat) =>
        standing(this.xOf(0, 0.58 + seat), this.frontOf(0) - 0.36, 1, 1.3),
      ),
      sleeper: standing(middle - WIDTH.nightstand / 2, y + 0.1, WIDTH.sleeper, WIDTH.sleeper),
      nightstand: standing(middle + WIDTH.sleeper / 2 - 0.05, y, WIDTH.nightstand, 0.64),
      fridge: standing(this.xOf(last, this.house.width - 0.88), this.backOf(last) + 0.42, 1.75, 2.1),
    };
  }

  /**
   * Each mat goes to the floor where it leaves the longest strides.
   * @param {number} count
   */
  spaces(count) {
    const spans = lanes(this.floors, this.house.width, this.players);
    const counts = spans.map(() => 0);
    for (const _ of range(count)) {
      const strides = spans.map(([from, to], floor) => (to - from) / (counts[floor] + 1));
      counts[strides.indexOf(Math.max(...strides))] += 1;
    }
    /** @type {Point[]} */
    const corners = [];
    return spans.flatMap(([from, to], floor) => {
      if (floor) corners.push(...this.descent(floor));
      return range(counts[floor]).map((i) => ({
        ...square(this.onPath(floor, from + ((to - from) * (i + 0.5)) / counts[floor]), MAT),
        via: corners.splice(0),
      }));
    });
  }

  /** What every room is, in the order of the journey. */
  kinds() {
    const spare = this.floors * this.perFloor - 3;
    const needed = SPARE_ROOMS.filter((kind) => MOST_NEEDED.indexOf(kind) < spare);
    const kinds = ["bedroom", ...range(spare).map((i) => needed[i % needed.length]), "kitchen"];
    kinds.splice(this.sleepersFloor * this.perFloor + Math.floor(this.perFloor / 2), 0, "sleeper");
    return kinds;
  }

  /**
   * Each room has what it must hold, and a share of the rest. Those with beds need less of it.
   * @param {number} floor
   * @returns {Room[]}
   */
  rooms(floor) {
    const entrance = floor ? this.stairs(floor).width : this.players + 0.1;
    const needs = this.kinds()
      .slice(floor * this.perFloor, (floor + 1) * this.perFloor)
      .map((kind, i) => ({
        kind,
        before: i ? WIDTH.door : entrance,
        middle: kind === "sleeper" ? WIDTH.sleeper + WIDTH.nightstand - 0.1 : 0,
        after: kind === "kitchen" ? WIDTH.fridge : 0.1,
        share: kind === "sleeper" || kind === "bedroom" ? 0.5 : 1,
      }));
    const rest = this.house.width - sum(needs.map(({ before, middle, after }) => before + middle + after));
    const shares = sum(needs.map(({ share }) => share));
    const [top, height] = [this.ceilingOf(floor), this.heights[floor] - STOREY.beam];
    let end = 0;
    return needs.map(({ kind, before, middle, after, share }) => {
      const [start, spare] = [end, (rest * share) / shares];
      end = start + before + middle + after + spare;
      const [from, to] = [start + before, end - after];
      // The sleeper is as near the middle of the house as their room allows.
      const bed = within((this.house.width - middle) / 2, from, to - middle);
      const stretches = middle
        ? [
            [from, bed],
            [bed + middle, to],
          ]
        : [[from, to]];
      return {
        kind,
        back: this.backOf(floor) - FOOTING,
        way: wayOf(floor),
        box: { x: this.xOf(floor, (start + end) / 2), y: top + height / 2, width: end - start, height },
        free: stretches.map((ends) => ends.map((along) => this.xOf(floor, along)).sort((a, b) => a - b)),
      };
    });
  }

  /** @param {number} floor the one that they come down to */
  stairs(floor) {
    const height = this.backOf(floor) - this.ceilingOf(floor) + STOREY.beam;
    const width = height * STAIRS_SLOPE;
    return { ...standing(this.xOf(floor, width / 2), this.backOf(floor), width, height), way: wayOf(floor) };
  }

  /**
   * From the head of the stairs to their foot.
   * @param {number} floor the one that they come down to
   */
  descent(floor) {
    return [this.onPath(floor - 1, this.house.width - 0.3), this.onPath(floor, this.stairs(floor).width)];
  }

  /**
   * @param {number} floor
   * @param {number} along
   */
  onPath(floor, along) {
    return { x: this.xOf(floor, along), y: this.frontOf(floor) - PATH };
  }

  /**
   * @param {number} floor
   * @param {number} along from the wall at which the path enters
   */
  xOf(floor, along) {
    return this.house.x + wayOf(floor) * (along - this.house.width / 2);
  }

  /** @param {number} floor */
  ceilingOf(floor) {
    return this.house.y - this.house.height / 2 + sum(this.heights.slice(0, floor));
  }

  /** @param {number} floor where its furniture stands */
  backOf(floor) {
    return this.frontOf(floor) - this.depth + FOOTING;
  }

  /** @param {number} floor */
  frontOf(floor) {
    return this.ceilingOf(floor + 1) - STOREY.beam;
  }
}

/** @param {number} floor */
function wayOf(floor) {
  return floor % 2 ? -1 : 1;
}
