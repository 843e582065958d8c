/** The strip of carpet under the spaces, which shows their order and the way to go. */

import { svg } from "../../ui/dom.js";

/** @import { Ring } from "./ring.js" */

/** @param {Ring} ring */
export function runner({ line, arrows, size }) {
  const points = line.map(({ x, y }) => `${x * size},${y * size}`).join(" ");
  const chevrons = arrows.map(({ x, y, angle }) =>
    svg("path", {
      d: "M-4-11L5 0L-4 11",
      transform: `translate(${x * size} ${y * size}) rotate(${angle}) scale(${size / 100})`,
    }),
  );
  return svg(
    "svg",
    { class: "runner", "aria-hidden": "true" },
    svg("polyline", { points, class: "hem", "stroke-width": size * 0.8 }),
    svg("polyline", { points, "stroke-width": size * 0.68 }),
    ...chevrons,
  );
}
