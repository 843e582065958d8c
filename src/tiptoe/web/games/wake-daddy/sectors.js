/** The spinner's colours. Each has a shape too, so that the game can be played in greyscale. */

import { t } from "../../i18n/i18n.js";
import { picture } from "../../ui/art.js";

/** @import { Painter } from "../../stage/wheel.js" */

/** @type {Record<string, string>} */
const FILLS = {
  red: "#F0545C",
  yellow: "#FFD447",
  green: "#5CC96B",
  blue: "#4DA8F5",
  orange: "#FF9838",
  star: "#E9DCFF",
};

/** @type {Painter} */
export function paintSector(color) {
  const symbol = picture(color === "star" ? "wake-daddy/star" : `wake-daddy/shape-${color}`);
  return { fill: FILLS[color], name: t(`color.${color}`), symbol };
}
