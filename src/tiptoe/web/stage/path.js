/**
 * Lays out any number of spaces clockwise round a free middle. The path follows the edge of the
 * board and winds inwards as deeply as it must to keep the spaces big.
 */

import { range } from "../ui/dom.js";
import { shareMiddle } from "./middle.js";

/** @import { Box, Point } from "../ui/dom.js" */
/**
 * @typedef {object} Plan
 * @property {number} width
 * @property {number} height
 * @property {number} count
 * @property {{width: number, height: number}} [corner] kept free at the bottom left. The path then
 *   starts above it and ends beside it. With no corner, the path is a ring.
 *
 * @typedef {object} Layout
 * @property {Point[]} spots the centre of each space
 * @property {Point[]} line points close together along the whole path
 * @property {number} size the width of a space
 * @property {Box} middle
 *
 * @typedef {{depth: number, length: number}} Winding the size of each bend, in spaces
 */

const MARGIN = 0.62;
/** More at the top, where a piece's head sticks out above its space. */
const HEADROOM = 0.22;
const GAP = 1.07;
/** A glowing thing is 80 pixels each way, and two of them stand in the middle with a bed. */
const LEAST_MIDDLE = 170;
const WINDINGS = [
  { depth: 0, length: 4 },
  ...[0.35, 0.7, 1.1, 1.7, 2.4, 3.3].flatMap((depth) => [2.4, 3.2, 4.2].map((length) => ({ depth, length }))),
];

/**
 * @param {Plan} plan
 * @returns {Layout}
 */
export function layOut(plan) {
  const shorter = Math.min(plan.width, plan.height);
  const layouts = WINDINGS.map((winding) => {
    const size = largest(4, shorter / 5.6, (size) => {
      const middle = middleOf(plan, size, winding);
      const roomy = Math.min(middle.width, middle.height) >= Math.min(LEAST_MIDDLE, shorter / 2);
      return roomy && step(plan, line(plan, size, winding), size * GAP, size).length === plan.count;
    });
    const middle = middleOf(plan, size, winding);
    // A track looks better for a few bends, even at some cost to the bed, and a ring for none.
    const charm = Boolean(plan.corner) === winding.depth > 0 ? 1.08 : 1;
    const bed = Math.max(1, shareMiddle(middle).bed.width) ** (plan.corner ? 0.18 : 0.36);
    return { winding, size, middle, worth: size * bed * charm };
  });
  const { winding, size, middle } = layouts.reduce((best, next) => (next.worth > best.worth ? next : best));
  const points = line(plan, size, winding);
  const stride = largest(
    size * GAP,
    shorter * 2,
    (gap) => step(plan, points, gap, size).length === plan.count,
  );
  return { spots: step(plan, points, stride, size), line: points, size, middle };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/**
 * The largest number between two others that still fits.
 * @param {number} low
 * @param {number} high
 * @param {(value: number) => boolean} fits
 * @returns {number}
 */
function largest(low, high, fits) {
  if (high - low < 0.2) return low;
  const half = (low + high) / 2;
  return fits(half) ? largest(half, high, fits) : largest(low, half, fits);
}

/**
 * @param {Plan} plan
 * @param {number} size
 * @param {Winding} winding
 * @returns {Box}
 */
function middleOf({ width, height, corner }, size, { depth }) {
  const band = size * (MARGIN + depth + 0.6);
  const bottom = height - Math.max(band, corner?.height ?? 0);
  const top = band + size * HEADROOM;
  return { x: width / 2, y: (top + bottom) / 2, width: width - 2 * band, height: bottom - top };
}

/**
 * Points close together along the whole path: up the left, across the top, down the right and back.
 * @param {Plan} plan
 * @param {number} size
 * @param {Winding} winding
 */
function line({ width, height, corner }, size, { depth, length }) {
  const edge = size * MARGIN;
  const radius = size * 0.7;
  const [left, top, right, bottom] = [edge, edge + size * HEADROOM, width - edge, height - edge];
  const turns = [
    { x: left, y: corner ? height - corner.height - size / 2 + radius : bottom },
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: corner ? corner.width + size / 2 - radius : left, y: bottom },
  ];
  /** @type {Point[]} */
  const points = [];
  for (const side of range(4)) {
    const [from, to] = [turns[side], turns[side + 1]];
    const [dx, dy] = [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ][side];
    const span = (to.x - from.x) * dx + (to.y - from.y) * dy;
    /** @type {(along: number, inwards: number) => void} */
    const add = (along, inwards) =>
      void points.push({ x: from.x + dx * along - dy * inwards, y: from.y + dy * along + dx * inwards });
    // Deep bends keep away from the ends, where they would run into the next side's.
    const clear = Math.max(radius, depth * size);
    const bends = Math.max(0, Math.floor((span - 2 * clear) / (length * size)));
    for (let along = radius; along <= span - radius; along += size / (12 + depth * 10)) {
      const part = Math.min(1, Math.max(0, (along - clear) / (span - 2 * clear || 1)));
      add(along, (depth * size * (1 - Math.cos(2 * Math.PI * bends * part))) / 2);
    }
    if (corner && side === 3) break;
    for (const angle of range(12).map((i) => ((i + 1) / 12) * (Math.PI / 2))) {
      add(span - radius + radius * Math.sin(angle), radius * (1 - Math.cos(angle)));
    }
  }
  return points;
}

/**
 * Sets down spaces along the points, a stride apart and never touching, until there are enough.
 * @param {Plan} plan
 * @param {Point[]} points
 * @param {number} stride
 * @param {number} size
 */
function step({ count, corner }, points, stride, size) {
  const spots = [points[0]];
  for (const point of points) {
    if (spots.length === count) break;
    if (distance(point, spots[spots.length - 1]) < stride) continue;
    if (spots.every((spot) => distance(spot, point) >= size)) spots.push(point);
  }
  // A ring needs one more stride to close.
  const closes = corner || count < 3 || distance(spots[spots.length - 1], spots[0]) >= stride;
  return closes ? spots : spots.slice(0, -1);
}
