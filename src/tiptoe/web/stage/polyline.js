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
  const stride = lengthOf(line) / parts;
  let [leg, walked] = [0, 0];
  return range(parts + 1).map((part) => {
    while (leg < line.length - 2 && walked + distance(line[leg], line[leg + 1]) < part * stride) {
      walked += distance(line[leg], line[leg + 1]);
      leg += 1;
    }
    const from = line[leg];
    const angle = Math.atan2(line[leg + 1].y - from.y, line[leg + 1].x - from.x);
    const along = part * stride - walked;
    return {
      x: from.x + along * Math.cos(angle),
      y: from.y + along * Math.sin(angle),
      angle: (angle * 180) / Math.PI,
    };
  });
}
