/** Measures along a line of points. */

import { distance, range } from "../ui/dom.js";

/** @import { Point } from "../ui/dom.js" */

/** @param {Point[]} line */
export function lengthOf(line) {
  return line.slice(1).reduce((length, point, i) => length + distance(line[i], point), 0);
}

/**
 * The ends of equal parts of a line, from its first point to its last, each with the way that it is going.
 * @param {Point[]} line
 * @param {number} parts
 */
export function stopsAlong(line, parts) {
  const length = lengthOf(line);
  return range(parts + 1).map((part) => pointAlong(line, (length * part) / parts));
}

/**
 * @param {Point[]} line
 * @param {number} along
 * @returns {Point & {angle: number}}
 */
function pointAlong([from, to, ...rest], along) {
  const length = distance(from, to);
  if (along > length && rest.length) return pointAlong([to, ...rest], along - length);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const part = along / (length || 1);
  return { x: from.x + dx * part, y: from.y + dy * part, angle: (Math.atan2(dy, dx) * 180) / Math.PI };
}
