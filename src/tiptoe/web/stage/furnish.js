/** Finds room for furniture round the path, and draws the runner under it. */

import { square, svg } from "../ui/dom.js";
import { distance } from "./path.js";

/** @import { Box, Point } from "../ui/dom.js" */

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
    const round = Math.min(box.width, box.height) * (box.width > size ? 0.12 : 0.5);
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
  const least = Math.min(width, height) / 30;
  while (places.length < 14) {
    candidates = candidates.filter(({ room }) => room > least);
    if (!candidates.length) break;
    const best = candidates.reduce((a, b) => (b.room > a.room ? b : a));
    const found = square(best, Math.min(best.room * 1.9, least * 4));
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
  const along = points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  return svg(
    "svg",
    { class: "runner", "aria-hidden": "true" },
    svg("polyline", { points: along, "stroke-width": size * 0.78 }),
    svg("polyline", { points: along, "stroke-width": size * 0.08, "stroke-dasharray": `0 ${size * 0.2}` }),
  );
}
