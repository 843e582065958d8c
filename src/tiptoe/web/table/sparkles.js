/** A shower of small pictures from the middle of something. */

import { picture } from "../common/art.js";
import { range } from "../common/dom.js";
import { animate, instant } from "./pace.js";

/**
 * @param {HTMLElement} source an element whose `em` is its width
 * @param {string} drawing
 * @param {number} [ms]
 */
export async function sparkle(source, drawing, ms = 900) {
  if (instant()) return;
  const count = 10;
  await Promise.all(
    range(count).map(async (i) => {
      const spark = picture(drawing, "spark");
      source.append(spark);
      const ray = `rotate(${(i / count) * 360}deg)`;
      const transform = [
        `${ray} translateY(0) scale(.2)`,
        `${ray} translateY(-${i % 2 ? 0.95 : 0.7}em) scale(1)`,
      ];
      await animate(spark, { transform, opacity: [1, 1, 0] }, ms, "ease-out");
      spark.remove();
    }),
  );
}
