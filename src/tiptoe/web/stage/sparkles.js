/** A shower of small pictures from the middle of something. */

import { picture } from "../ui/art.js";
import { range } from "../ui/dom.js";

/** @import { Pace } from "./pace.js" */

/**
 * @param {Pace} pace
 * @param {HTMLElement} source an element whose `em` is its width
 * @param {string} drawing
 * @param {number} [ms]
 */
export async function sparkle(pace, source, drawing, ms = 900) {
  if (pace.instant()) return;
  const count = 8;
  await Promise.all(
    range(count).map(async (i) => {
      const spark = picture(drawing, "spark");
      source.append(spark);
      const ray = `rotate(${(i / count) * 360}deg)`;
      const transform = [
        `${ray} translateY(0) scale(.2)`,
        `${ray} translateY(-${i % 2 ? 0.95 : 0.7}em) scale(1)`,
      ];
      await pace.animate(spark, { transform, opacity: [1, 1, 0] }, ms, "ease-out");
      spark.remove();
    }),
  );
}
