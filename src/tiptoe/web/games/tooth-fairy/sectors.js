/** The spinner's numbers. */

import { numeral } from "../../stage/wheel.js";

/** @import { Painter } from "../../stage/wheel.js" */

const FILLS = ["#D3BDFA", "#FF9EC7", "#7FE3D8", "#FFD447"];

/** @type {Painter} */
export function paintSector(number) {
  return { fill: FILLS[number % FILLS.length], name: String(number), symbol: numeral(number) };
}
