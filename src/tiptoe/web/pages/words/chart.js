/** The share right on each date, against the goal. The table by date says the same to a screen reader. */

import { day } from "../../i18n/dates.js";
import { percent } from "../../i18n/numbers.js";
import { svg } from "../../ui/dom.js";

/** @import { Goal } from "../../people/records.js" */

/** In the chart's own units. */
const [WIDTH, HEIGHT, LEFT, TOP] = [600, 150, 70, 14];
const MOST_DATES_WRITTEN = 3;

/**
 * @param {{date: string, share: number}[]} days
 * @param {Goal | null} [goal]
 */
export function chart(days, goal) {
  const y = (/** @type {number} */ share) => TOP + HEIGHT * (1 - share);
  const step = (WIDTH - LEFT) / days.length;
  const points = days.map(({ date, share }, i) => ({ date, share, x: LEFT + step * (i + 0.5) }));
  const rules = [0, 0.5, 1].flatMap((share) => [
    svg("path", { d: `M${LEFT} ${y(share)}H${WIDTH}` }),
    svg("text", { x: LEFT - 6, y: y(share) + 5, "text-anchor": "end" }, percent(share)),
  ]);
  const every = Math.ceil(points.length / MOST_DATES_WRITTEN);
  const labels = points
    .filter((_, i) => i % every === Math.floor(every / 2))
    .map(({ date, x }) => svg("text", { x, y: y(0) + 24, "text-anchor": "middle" }, day(date)));
  const dots = points.map(({ x, share }) => {
    const isAtGoal = goal && Math.round(100 * share) >= goal.percent;
    return svg("circle", { cx: x, cy: y(share), r: Math.min(6, 1 + step / 3), class: isAtGoal && "at-goal" });
  });
  const target = goal && goal.percent / 100;
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${y(0) + 32}`, "aria-hidden": "true" },
    ...rules,
    ...labels,
    target ? svg("path", { class: "goal", d: `M${LEFT} ${y(target)}H${WIDTH}` }) : null,
    target ? svg("text", { class: "goal", x: LEFT + 4, y: y(target) + 18 }, percent(target)) : null,
    svg("polyline", { points: points.map(({ x, share }) => `${x},${y(share)}`).join(" ") }),
    ...dots,
  );
}
