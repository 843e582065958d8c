/**
 * Lays out a track of any length as a journey through the house. It starts at the beds, bottom left, winds
 * through one room after another and past the sleeper's, and ends at the refrigerator, at the top.
 * Lengths are in mats until the last step.
 */

import { lengthOf, stopsAlong } from "../../stage/polyline.js";
import { range, square } from "../../ui/dom.js";

/** @import { Box, Point, Size } from "../../ui/dom.js" */
/**
 * @typedef {object} Journey
 * @property {number} size the width of a mat
 * @property {Box[]} spaces
 * @property {(Point & {angle: number})[]} arrows one before each space, and one after the last
 * @property {Point[]} line points close together along the whole path
 * @property {Box[]} rooms from the children's to the kitchen
 * @property {Box[][]} nooks for each room, the places along its wall where furniture fits
 * @property {Box[]} beds
 * @property {Box} fridge
 * @property {Box} bedroom the sleeper's
 */

/** From one mat to the next, with room for an arrow between. */
const STRIDE = 1.3;
const LEAST_ROOM = 1.72;
const BEND = 0.8;
/** More at the bottom, where wrists rest, and at the top, where the refrigerator stands tall. */
const MARGIN = { side: 0.8, top: 0.3, bottom: 0.5 };
const BED = { width: 1, height: 1.3 };
const FRIDGE = { width: 1.6, height: 1.92 };
const BEDROOM_WIDTH = 2.6;
const NOOK = 0.72;

/**
 * @param {Size} board
 * @param {number} count of spaces
 * @param {number} players
 * @returns {Journey}
 */
export function layOutJourney(board, count, players) {
  const plans = range(12).map((more) => {
    const rows = 3 + more;
    const height = MARGIN.top + MARGIN.bottom + rows * LEAST_ROOM;
    const size = Math.min(board.width / leastWidth(rows, count, players), board.height / height);
    // With an odd number of rooms, the refrigerator is in the corner opposite the beds.
    return { rows, size, worth: size * (rows % 2 ? 1.06 : 1) };
  });
  const { rows, size } = plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best));
  const house = new Plan(board.width / size, board.height / size, rows, players);
  const line = house.path();
  const stops = stopsAlong(line, 2 * count);

  /** @type {<P extends Point>(point: P) => P} */
  const point = (at) => ({ ...at, x: at.x * size, y: at.y * size });
  const box = (/** @type {Box} */ at) => ({ ...point(at), width: at.width * size, height: at.height * size });
  const mats = stops.filter((_, half) => half % 2 === 1).map((stop) => square(stop, 1));
  return {
    size,
    spaces: mats.map(box),
    arrows: stops.filter((_, half) => half % 2 === 0).map(point),
    line: line.map(point),
    rooms: range(rows).map((row) => box(house.room(row))),
    nooks: range(rows).map((row) => house.nooks(row).map(box)),
    beds: house.beds().map(box),
    fridge: box(house.fridge()),
    bedroom: box(house.bedroom()),
  };
}

/**
 * The narrowest house whose path is long enough. Each row adds its width to the path.
 * @param {number} rows
 * @param {number} count
 * @param {number} players
 */
function leastWidth(rows, count, players) {
  const turn = MARGIN.side + BEND;
  const least = Math.max(players * BED.width + turn + 0.4, BEDROOM_WIDTH + 2 * turn + 1.5);
  const height = MARGIN.top + MARGIN.bottom + rows * LEAST_ROOM;
  const missing = count * STRIDE - lengthOf(new Plan(least, height, rows, players).path());
  return least + Math.max(0, missing / rows);
}

/** Rows count from the bottom. An even row runs to the right. */
class Plan {
  /**
   * @param {number} width
   * @param {number} height
   * @param {number} rows
   * @param {number} players
   */
  constructor(width, height, rows, players) {
    this.width = width;
    this.height = height;
    this.rows = rows;
    this.players = players;
    this.depth = (height - MARGIN.top - MARGIN.bottom) / rows;
    /** The sleeper's room is beside this row and the next, where the path turns short of it. */
    this.sleeperRow = Math.floor((rows - 1) / 2);
  }

  /** @param {number} row */
  floorOf(row) {
    return this.height - MARGIN.bottom - row * this.depth;
  }

  /** @param {number} row */
  pathOf(row) {
    return this.floorOf(row) - 0.6 - (this.depth - LEAST_ROOM) / 3;
  }

  /**
   * The place that is this far in from the wall which a row runs towards.
   * @param {number} row
   * @param {number} inset
   */
  towardsEnd(row, inset) {
    return row % 2 ? inset : this.width - inset;
  }

  /** @param {number} row where the path climbs from this row to the next */
  turnOf(row) {
    return this.towardsEnd(row, MARGIN.side + (row === this.sleeperRow ? BEDROOM_WIDTH : 0));
  }

  path() {
    const last = this.rows - 1;
    const points = [{ x: this.players * BED.width + 0.25, y: this.pathOf(0) }];
    for (const row of range(last)) {
      const way = row % 2 ? -1 : 1;
      const x = this.turnOf(row) - way * BEND;
      // Two quarter circles, and straight up between them.
      for (const step of range(18)) {
        const upper = step >= 9;
        const angle = ((upper ? step - 1 : step) / 16) * Math.PI;
        const centre = upper ? this.pathOf(row + 1) + BEND : this.pathOf(row) - BEND;
        points.push({ x: x + way * BEND * Math.sin(angle), y: centre + BEND * Math.cos(angle) });
      }
    }
    return [...points, { x: this.towardsEnd(last, FRIDGE.width + 0.15), y: this.pathOf(last) }];
  }

  /** @param {number} row */
  room(row) {
    const top = row === this.rows - 1 ? 0 : this.floorOf(row + 1);
    const bottom = row === 0 ? this.height : this.floorOf(row);
    return { x: this.width / 2, y: (top + bottom) / 2, width: this.width, height: bottom - top };
  }

  /**
   * Along the back wall, between the two places where the path comes through.
   * @param {number} row
   */
  nooks(row) {
    const last = this.rows - 1;
    const besideSleeper = row === this.sleeperRow + 1;
    const from =
      row === 0 ? this.players * BED.width : this.towardsEnd(row - 1, besideSleeper ? BEDROOM_WIDTH : 0);
    const to =
      row === last ? this.towardsEnd(row, FRIDGE.width) : this.turnOf(row) - (row % 2 ? -1 : 1) * 0.7;
    const side = Math.min(0.9, NOOK + (this.depth - LEAST_ROOM) / 2);
    const count = Math.min(4, Math.floor(Math.abs(to - from) / (side * 0.95)));
    const y = this.floorOf(row + 1) + side * 0.42;
    return range(count).map((i) => square({ x: from + ((to - from) * (i + 0.5)) / count, y }, side));
  }

  beds() {
    return range(this.players).map((seat) => ({
      x: 0.15 + (seat + 0.5) * BED.width,
      y: this.pathOf(0) - 0.1,
      ...BED,
    }));
  }

  fridge() {
    const last = this.rows - 1;
    return { x: this.towardsEnd(last, FRIDGE.width / 2 + 0.1), y: this.pathOf(last) - 0.42, ...FRIDGE };
  }

  bedroom() {
    const row = this.sleeperRow;
    const x = this.towardsEnd(row, BEDROOM_WIDTH / 2 + 0.05);
    return { x, y: this.floorOf(row + 1), width: BEDROOM_WIDTH + 0.1, height: 2 * this.depth };
  }
}
