/** Arranges what stands inside and around the path. */

import { square, svg } from "../common/dom.js";
import { distance } from "./path.js";

/** @import { Box, Point } from "../common/dom.js" */

const LEAST_THING = 80;

/**
 * Shares the middle between a bed, the wheel and one more thing, whichever way leaves them biggest.
 * @param {Box} middle
 * @returns {{bed: Box, wheel: Box, other: Box}}
 */
export function shareMiddle({ x, y, width, height }) {
  const thing = (/** @type {number[]} */ ...most) => Math.max(LEAST_THING, Math.min(...most));

  const under = thing(width * 0.5, height * 0.44);
  const above = Math.min(width * 0.96, height - under);
  const top = y - (above + under) / 2;
  const stacked = {
    bed: square({ x, y: top + above / 2 }, above),
    wheel: square({ x: x - under * 0.44, y: top + above + under / 2 }, under),
    other: square({ x: x + under * 0.52, y: top + above + under / 2 }, thing(under * 0.74)),
  };

  const side = thing(height * 0.8, width * 0.33);
  const small = thing(side * 0.66);
  const between = Math.min(height, width - side - small);
  const left = x - (side + between + small) / 2;
  const inRow = {
    wheel: square({ x: left + side / 2, y }, side),
    bed: square({ x: left + side + between / 2, y }, between),
    other: square({ x: left + side + between + small / 2, y }, small),
  };

  const column = thing(height * 0.54, width * 0.42);
  const lower = thing(column * 0.72);
  const beside = Math.min(height, width - column);
  const right = x + (beside + column) / 2;
  const inColumn = {
    bed: square({ x: right - column - beside / 2, y }, beside),
    wheel: square({ x: right - column / 2, y: y - lower / 2 }, column),
    other: square({ x: right - column / 2, y: y + column / 2 }, lower),
  };

  const worth = (/** @type {typeof stacked} */ way) => way.bed.width * way.wheel.width;
  return [stacked, inRow, inColumn].reduce((best, way) => (worth(way) > worth(best) ? way : best));
}

/**
 * The biggest empty places on a board, for furniture.
 * @param {{width: number, height: number}} board
 * @param {Box[]} taken
 * @param {number} size that of a space
 * @returns {Box[]}
 */
export function emptyPlaces({ width, height }, taken, size) {
  /** @type {(point: Point, box: Box) => number} */
  const roomBeside = (point, box) => {
    const round = Math.min(box.width, box.height) * (box.width > size ? 0.3 : 0.5);
    const x = Math.max(0, Math.abs(point.x - box.x) - box.width / 2 + round);
    const y = Math.max(0, Math.abs(point.y - box.y) - box.height / 2 + round);
    return distance({ x, y }, { x: 0, y: 0 }) - round;
  };
  const grain = Math.max(width, height) / 90;
  let candidates = [];
  for (let x = grain; x < width; x += grain) {
    for (let y = grain; y < height; y += grain) {
      const walls = Math.min(x, y, width - x, height - y);
      candidates.push({
        x,
        y,
        room: taken.reduce((room, box) => Math.min(room, roomBeside({ x, y }, box)), walls),
      });
    }
  }
  const places = [];
  const least = Math.min(width, height) / 26;
  while (places.length < 14) {
    candidates = candidates.filter(({ room }) => room > least);
    if (!candidates.length) break;
    const best = candidates.reduce((a, b) => (b.room > a.room ? b : a));
    const found = square(best, Math.min(best.room * 1.9, least * 4.2));
    places.push(found);
    for (const point of candidates)
      point.room = Math.min(point.room, distance(point, found) - found.width * 0.8);
  }
  return places;
}

/**
 * The runner under the spaces, which shows their order.
 * @param {Point[]} points
 * @param {number} size
 */
export function runner(points, size) {
  const along = points.map(({ x, y }) => `${x},${y}`).join(" ");
  return svg(
    "svg",
    { class: "runner", "aria-hidden": "true" },
    svg("polyline", { points: along, "stroke-width": size * 0.62 }),
    svg("polyline", { points: along, "stroke-width": size * 0.08, "stroke-dasharray": `0 ${size * 0.2}` }),
  );
}
