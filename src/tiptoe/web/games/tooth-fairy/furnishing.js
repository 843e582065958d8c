/** Furnishes the bedroom round a ring, in its spaces. pictures/bedroom.py does the same for paper. */

import { between, edgesOf, furnitureAlong } from "../../stage/scenery.js";
import { square } from "../../ui/dom.js";

/** @import { Flat } from "../../stage/scenery.js" */
/** @import { Ring } from "./ring.js" */

/** The most telling first. After a slash comes what hangs above a piece. */
const ALONG_THE_WALL = ["wardrobe", "dresser", "bench/window", "dollhouse/drawing", "door", "books/cloud"];
const BESIDE_THE_BED = ["lamp", "bunny"];
const COLORS = {
  wall: "#8D6BD9",
  panel: "#B197E8",
  skirting: "#FFF7E6",
  floor: "#B07F8C",
  rug: "#2FB0AE",
  gold: "#FFCB3D",
};
const BIGGEST_BED = 4.4;

/**
 * @param {Ring} ring
 * @returns {Flat[]} the wall, the floor and the rug
 */
export function room({ floor, middle }) {
  const { top, right } = edgesOf(floor);
  const rug = (/** @type {number} */ hem) => {
    const [width, height] = [middle.width - 0.35 - hem, middle.height * 0.8 - 0.25 - hem];
    return {
      x: middle.x,
      y: middle.y + middle.height * 0.1,
      width,
      height,
      radius: Math.min(width, height) / 2,
    };
  };
  return [
    { ...between(0, 0, right, top), color: COLORS.wall, pattern: "tooth-fairy/paper-wall" },
    { ...floor, color: COLORS.floor, pattern: "tooth-fairy/paper-boards" },
    { ...between(0, top - 0.75, right, top), color: COLORS.panel },
    { ...between(0, top - 0.16, right, top), color: COLORS.skirting, outlined: true },
    { ...rug(0), color: COLORS.gold, outlined: true },
    { ...rug(0.24), color: COLORS.rug },
  ];
}

/** @param {Ring} ring */
export function wallFurniture({ floor }) {
  const { top, right } = edgesOf(floor);
  return furnitureAlong("tooth-fairy", ALONG_THE_WALL, [[0.1, right - 0.1]], 0, top + 0.2);
}

/**
 * The Magic Bed, and what stands on the rug beside it. Paper has the cards and the coins there instead.
 * @param {Ring} ring
 */
export function centrepiece({ middle }) {
  const side = Math.min(middle.width * 0.55, middle.height * 0.94, BIGGEST_BED);
  const bed = square({ x: middle.x, y: middle.y - (middle.height > side + 1 ? 0 : 0.12) }, side);
  const { left, right, bottom } = edgesOf(bed);
  const reach = Math.min(2, (middle.width - side) / 2 - 0.15);
  const stretches = [
    [left - reach, left + 0.1],
    [right - 0.1, right + reach],
  ];
  const beside = BESIDE_THE_BED.flatMap((name, i) =>
    furnitureAlong("tooth-fairy", [name], [stretches[i]], 0, bottom - side * (i ? 0.1 : 0.22)),
  );
  return { bed, beside };
}
