/** A place as a list of flat pieces, from the back to the front. pictures/scenery.py has the same for paper. */

import { picture, pictureUrl, sizeOf } from "../ui/art.js";
import { div, place } from "../ui/dom.js";

/** @import { Box, Point } from "../ui/dom.js" */
/**
 * @typedef {Box & {color?: string, pattern?: string, radius?: number, outlined?: boolean}} Patch its pattern is a
 *   drawing one unit square, repeated from its top left
 * @typedef {Box & {drawing: string, mirrored?: boolean}} Cutout
 * @typedef {Patch | Cutout} Flat
 */

/** In units, as in the drawings. */
const OUTLINE = 0.03;

/** @type {(left: number, top: number, right: number, bottom: number) => Box} */
export const between = (left, top, right, bottom) => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
  width: right - left,
  height: bottom - top,
});

/** @type {(x: number, bottom: number, width: number, height: number) => Box} */
export const standing = (x, bottom, width, height) => ({ x, y: bottom - height / 2, width, height });

/** @param {Box} box */
export function edgesOf({ x, y, width, height }) {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

/**
 * @template {Point & Partial<Box>} Thing
 * @param {Thing} thing
 * @param {number} unit
 * @returns {Thing}
 */
export function scaled(thing, unit) {
  const { x, y, width = 0, height = 0 } = thing;
  return { ...thing, x: x * unit, y: y * unit, width: width * unit, height: height * unit };
}

/**
 * Spreads along a wall as much of some furniture as fits. A drawing's size is in hundredths of a unit.
 * @param {string} folder of the drawings
 * @param {string[]} wanted each a prop's name, and after any slash that of one to hang above it
 * @param {number[][]} stretches the free parts of the wall, each from left to right
 * @param {number} ceiling
 * @param {number} floor
 * @param {number} [scale] how many times bigger than that to make everything
 * @returns {Cutout[]}
 */
export function furnitureAlong(folder, wanted, stretches, ceiling, floor, scale = 1) {
  const prop = (/** @type {string} */ name) => {
    const drawing = `${folder}/prop-${name}`;
    const [width, height] = sizeOf(drawing);
    return { drawing, width: (width * scale) / 100, height: (height * scale) / 100 };
  };
  const left = new Set(wanted.map((names) => names.split("/").map(prop)));
  return stretches.flatMap(([from, to]) => {
    const chosen = [];
    let spare = to - from;
    for (const pair of left) {
      const width = Math.max(...pair.map((piece) => piece.width));
      if (width > spare) continue;
      chosen.push({ pair, width });
      left.delete(pair);
      spare -= width;
    }
    let end = from;
    return chosen.flatMap(({ pair: [piece, hung], width }) => {
      const share = width + spare / chosen.length;
      end += share;
      const placed = { ...piece, x: end - share / 2, y: floor - piece.height / 2 };
      if (!hung) return [placed];
      const y = Math.max((ceiling + floor - piece.height) / 2, ceiling + hung.height / 2 + 0.04);
      return [{ ...hung, x: placed.x, y }, placed];
    });
  });
}

/**
 * @param {Flat} flat
 * @param {number} unit in pixels
 */
export function painted(flat, unit) {
  if ("drawing" in flat)
    return place(picture(flat.drawing, flat.mirrored ? "mirrored" : ""), scaled(flat, unit));
  const { color = "", pattern, radius = 0, outlined } = flat;
  const node = place(div("patch"), scaled(flat, unit));
  Object.assign(node.style, {
    background: pattern ? `url("${pictureUrl(pattern)}") 0 0 / ${unit}px ${unit}px ${color}` : color,
    borderRadius: `${radius * unit}px`,
    boxShadow: outlined ? `0 0 0 ${OUTLINE * unit}px var(--ink)` : "",
  });
  return node;
}
