/**
 * Lays out any number of spaces clockwise round a free middle. The ring follows the edge of the board, and
 * has straight sides, so that its spaces are easy to count along.
 */

import { stopsAlong } from "../../stage/polyline.js";
import { range, square } from "../../ui/dom.js";

/** @import { Box, Point, Size } from "../../ui/dom.js" */
/**
 * @typedef {object} Ring
 * @property {number} size the width of a space
 * @property {Box[]} spaces
 * @property {(Point & {angle: number})[]} arrows one after each space
 * @property {Point[]} line points close together, all the way round
 * @property {Box} middle
 */

/** In spaces: from one to the next, from a wall to the ring, and the radius of a corner. */
const STRIDE = 1.24;
const MARGIN = { side: 0.78, top: 1.02, bottom: 0.85 };
const BEND = 0.9;

/**
 * @param {Size} board
 * @param {number} count
 * @param {{side: number, bottom: number}} [least] margins in pixels, to the middle of a space
 * @returns {Ring}
 */
export function layOutRing({ width, height }, count, least = { side: 0, bottom: 0 }) {
  const insets = 2 * (2 * MARGIN.side + MARGIN.top + MARGIN.bottom) + (8 - 2 * Math.PI) * BEND;
  const size = Math.min((2 * (width + height)) / (count * STRIDE + insets), Math.min(width, height) / 6);
  const left = Math.max(least.side, MARGIN.side * size);
  const right = width - left;
  const [top, bottom] = [MARGIN.top * size, height - Math.max(least.bottom, MARGIN.bottom * size)];
  const bend = BEND * size;
  const corners = [
    { x: left + bend, y: top + bend },
    { x: right - bend, y: top + bend },
    { x: right - bend, y: bottom - bend },
    { x: left + bend, y: bottom - bend },
  ];
  const curve = corners.flatMap(({ x, y }, corner) =>
    range(9).map((step) => {
      const angle = ((corner + step / 8) * Math.PI) / 2;
      return { x: x - bend * Math.cos(angle), y: y - bend * Math.sin(angle) };
    }),
  );
  // It starts low on the left, and goes up.
  const start = curve[curve.length - 1];
  const line = [start, ...curve];
  const stops = stopsAlong(line, 2 * count);
  return {
    size,
    spaces: range(count).map((i) => square(stops[2 * i], size)),
    arrows: range(count).map((i) => stops[2 * i + 1]),
    line,
    middle: {
      x: width / 2,
      y: (top + bottom) / 2,
      width: right - left - size * 1.15,
      height: bottom - top - size * 1.15,
    },
  };
}
