/** The strip of carpet under the spaces, which shows their order and the way to go. */

import { svg } from "../ui/dom.js";

/** @import { Point } from "../ui/dom.js" */

/**
 * @param {Point[]} line
 * @param {(Point & {angle: number})[]} arrows
 * @param {number} size the width of a space
 */
export function runner(line, arrows, size) {
  const points = line.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  const chevrons = arrows.map(({ x, y, angle }) =>
    svg("path", {
      d: "M-6-13L7 0L-6 13",
      transform: `translate(${x} ${y}) rotate(${angle}) scale(${size / 100})`,
    }),
  );
  return svg(
    "svg",
    { class: "runner", "aria-hidden": "true" },
    svg("polyline", { points, class: "hem", "stroke-width": size * 0.86 }),
    svg("polyline", { points, "stroke-width": size * 0.74 }),
    ...chevrons,
  );
}
