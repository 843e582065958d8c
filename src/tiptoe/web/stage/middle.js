/** Arranges what stands in the middle of a board. */

import { square } from "../ui/dom.js";

/** @import { Box } from "../ui/dom.js" */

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

  const side = thing(height * 0.8, width * 0.31);
  const small = thing(side * 0.66);
  const between = Math.min(height, width - side - small);
  const left = x - (side + between + small) / 2;
  const inRow = {
    wheel: square({ x: left + side / 2, y }, side),
    bed: square({ x: left + side + between / 2, y }, between),
    other: square({ x: left + side + between + small / 2, y }, small),
  };

  const column = thing(height * 0.54, width * 0.39);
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
 * The smallest box round some others, with a margin, kept inside the middle.
 * @param {Box[]} boxes
 * @param {number} margin
 * @param {Box} middle
 * @returns {Box}
 */
export function around(boxes, margin, middle) {
  /** @type {(axis: "x" | "y", side: "width" | "height") => number} */
  const span = (axis, side) => {
    const reach = Math.max(...boxes.map((box) => Math.abs(box[axis] - middle[axis]) + box[side] / 2));
    return Math.min(middle[side], 2 * (reach + margin));
  };
  return { ...middle, width: span("x", "width"), height: span("y", "height") };
}
