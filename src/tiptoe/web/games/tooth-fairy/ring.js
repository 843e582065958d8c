/**
 * Lays out any number of spaces on a bedroom's floor, clockwise round a free middle. The ring has straight
 * sides, so that its spaces are easy to count along, and a long one winds in and out. Lengths are in spaces.
 * pictures/ring.py does the same for paper.
 */

import { lengthOf, stopsAlong } from "../../stage/polyline.js";
import { between, edgesOf } from "../../stage/scenery.js";
import { distance, range, square, within } from "../../ui/dom.js";

/** @import { Box, Point, Size } from "../../ui/dom.js" */
/**
 * @typedef {object} Ring
 * @property {number} size the width of a space, in the board's units
 * @property {Box} floor
 * @property {Box[]} spaces
 * @property {(Point & {angle: number})[]} arrows one after each space
 * @property {Point[]} line points close together, all the way round
 * @property {Box} middle
 */

/** From one space to the next, from one lane to the next, and the radius of a corner. */
const STRIDE = 1.2;
const LANE = 1.5;
const BEND = 0.9;
/** From each edge of the floor to the middle of a space. */
const MARGIN = { side: 0.85, top: 1.05, bottom: 0.8 };
/** The back wall takes this share of the board's height, within these limits. */
const WALL = { share: 0.25, least: 2.3, most: 3.2 };
/** The least that a board holds, however few its spaces. */
const LEAST = { width: 7.5, height: 8.6 };
/** Only a ring with more spaces than this may wind. It leaves this share of the width for the bed. */
const WINDING = { from: 40, aisle: 0.36 };

/**
 * @param {Size} board
 * @param {number} count
 * @param {{side: number, bottom: number}} [least] margins in the board's units, to the middle of a space
 * @returns {Ring}
 */
export function layOutRing(board, count, least = { side: 0, bottom: 0 }) {
  for (let size = Math.min(board.width / LEAST.width, board.height / LEAST.height); ; size *= 0.99) {
    const [width, height] = [board.width / size, board.height / size];
    const wall = within(height * WALL.share, WALL.least, WALL.most);
    // On a board too small for the margins that were asked for, the ring must still have room to grow.
    const side = Math.max(MARGIN.side, Math.min(least.side / size, width / 6));
    const foot = Math.max(MARGIN.bottom, Math.min(least.bottom / size, height / 5));
    const outline = between(side, wall + MARGIN.top, width - side, height - foot);
    const loop = loopsWithin(outline, count).find(({ line }) => lengthOf(line) >= count * STRIDE);
    if (!loop) continue;
    const stops = stopsAlong(loop.line, 2 * count);
    return {
      ...loop,
      size,
      floor: between(0, wall, width, height),
      spaces: range(count).map((i) => square(stops[2 * i], 1)),
      arrows: range(count).map((i) => stops[2 * i + 1]),
    };
  }
}

/**
 * The plain loop, and then any that winds.
 * @param {Box} outline
 * @param {number} count
 */
function loopsWithin(outline, count) {
  const inside = { ...outline, width: outline.width - 1.25, height: outline.height - 1.25 };
  const plain = { line: rounded(corners(outline, 2, 0)), middle: inside };
  const lanes = 2 * Math.floor((outline.height / LANE + 1) / 2);
  const aisle = outline.width * WINDING.aisle;
  const reach = (outline.width - aisle) / 2 - 0.6;
  if (count <= WINDING.from || lanes <= 2 || reach < LANE) return [plain];
  return [plain, { line: rounded(corners(outline, lanes, reach)), middle: { ...inside, width: aisle } }];
}

/**
 * Clockwise from low on the left: up that side lane by lane, and down the right.
 * @param {Box} outline
 * @param {number} lanes
 * @param {number} reach how far in from the side a lane goes
 */
function corners(outline, lanes, reach) {
  const { left, right, bottom } = edgesOf(outline);
  const up = range(lanes).flatMap((lane) => {
    const y = bottom - (outline.height * lane) / (lanes - 1);
    const pair = [left, left + reach].map((x) => ({ x, y }));
    return lane === 0 || lane === lanes - 1 ? [pair[0]] : lane % 2 ? pair : pair.reverse();
  });
  const down = up.map(({ x, y }) => ({ x: left + right - x, y })).reverse();
  const start = { x: left + 2 * BEND, y: bottom };
  return [start, ...up, ...down, start];
}

/**
 * Turns every right angle into a quarter circle.
 * @param {Point[]} points
 */
function rounded(points) {
  const bends = points.slice(1, -1).flatMap((corner, i) => {
    const [before, after] = [points[i], points[i + 2]];
    const arms = [distance(before, corner), distance(corner, after)];
    const bend = Math.min(BEND, arms[0] / 2, arms[1] / 2);
    return range(9).map((step) => {
      const back = ((1 - Math.sin((step * Math.PI) / 16)) * bend) / arms[0];
      const on = ((1 - Math.cos((step * Math.PI) / 16)) * bend) / arms[1];
      return {
        x: corner.x + (before.x - corner.x) * back + (after.x - corner.x) * on,
        y: corner.y + (before.y - corner.y) * back + (after.y - corner.y) * on,
      };
    });
  });
  return [points[0], ...bends, points[0]];
}
