/** Furnishes the bedroom round a ring, in its spaces. pictures/tooth_fairy/bedroom.py does the same for paper. */

import { between, edgesOf, furnitureAlong, standing } from "../../stage/scenery.js";
import { square } from "../../ui/dom.js";

/** @import { Flat } from "../../stage/scenery.js" */
/** @import { Ring } from "./ring.js" */

/** The most telling first. After a slash comes what hangs above a piece. */
const ALONG_THE_WALL = ["wardrobe", "bench/window", "dresser", "door", "dollhouse/drawing", "books/cloud"];
const COLORS = { wall: "#A583EE", panel: "#D3BDFA", skirting: "#FFF7E6", floor: "#6A4FB5" };
/** Furniture is drawn for a wall of this height, and for a bed of this width. It grows with them. */
const DRAWN_FOR = { wall: 2.1, bed: 3.3 };
const BIGGEST_BED = 4.4;

/**
 * @param {Ring} ring
 * @returns {Flat[]} the wall and the floor
 */
export function room({ floor }) {
  const { top, right } = edgesOf(floor);
  return [
    { ...between(0, 0, right, top), color: COLORS.wall, pattern: "tooth-fairy/paper-wall" },
    { ...floor, color: COLORS.floor, pattern: "tooth-fairy/paper-boards" },
    { ...between(0, top - 0.75, right, top), color: COLORS.panel },
    { ...between(0, top - 0.16, right, top), color: COLORS.skirting, outlined: true },
  ];
}

/** @param {Ring} ring */
export function wallFurniture({ floor }) {
  const { top, right } = edgesOf(floor);
  return furnitureAlong(
    "tooth-fairy",
    ALONG_THE_WALL,
    [[0.1, right - 0.1]],
    0,
    top + 0.25,
    top / DRAWN_FOR.wall,
  );
}

/**
 * The Magic Bed, and what stands on the rug beside it. Paper has the cards and the coins there instead.
 * @param {Ring} ring
 */
export function centrepiece({ middle }) {
  const side = Math.min(middle.width * 0.62, middle.height * 0.94, BIGGEST_BED);
  const bed = square({ x: middle.x, y: middle.y - (middle.height > side + 1 ? 0 : 0.12) }, side);
  const { left, right, bottom } = edgesOf(bed);
  const scale = side / DRAWN_FOR.bed;
  const beside = [
    {
      drawing: "tooth-fairy/prop-lamp",
      ...standing(left - 0.12 * scale, bottom - side * 0.3, 0.9 * scale, 1.6 * scale),
    },
    {
      drawing: "tooth-fairy/prop-bunny",
      ...standing(right + 0.2 * scale, bottom - side * 0.2, 0.9 * scale, 0.9 * scale),
    },
  ];
  // A long rug has room for toys at its ends.
  const rug = edgesOf(middle);
  const ends = [
    [rug.left + 0.3, left - scale],
    [right + 1.4 * scale, rug.right - 0.3],
  ];
  const toys = ["books", "dollhouse"].flatMap((name, i) =>
    furnitureAlong("tooth-fairy", [name], [ends[i]], 0, bottom - side * 0.15),
  );
  return { bed, beside: [...beside, ...toys] };
}
