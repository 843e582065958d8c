/** The rug. The spaces lie on its border, which shows their order and the way to go. */

import { svg } from "../../ui/dom.js";

/** @import { Ring } from "./ring.js" */

/** @param {Ring} ring */
export function rug({ line, arrows, size }) {
  const points = line.map(({ x, y }) => `${x * size},${y * size}`).join(" ");
  const chevrons = arrows.map(({ x, y, angle }) =>
    svg("path", {
      d: "M-4-11L5 0L-4 11",
      transform: `translate(${x * size} ${y * size}) rotate(${angle}) scale(${size / 100})`,
    }),
  );
  return svg(
    "svg",
    { class: "rug", "aria-hidden": "true" },
    svg("polygon", { points, class: "fringe", "stroke-width": size * 1.42, "stroke-dasharray": size * 0.07 }),
    svg("polygon", { points, class: "field", "stroke-width": size * 1.24 }),
    svg("polygon", { points, class: "hem", "stroke-width": size * 1.18 }),
    svg("polygon", { points, class: "border", "stroke-width": size * 1.02 }),
    ...chevrons,
  );
}
