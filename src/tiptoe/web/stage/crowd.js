/** Keeps pieces from hiding each other's faces, by moving them sideways as little as it can. */

import { within } from "../ui/dom.js";

/** @import { Box } from "../ui/dom.js" */

/** As shares of a piece: from its top down to its chin, and across its head. */
export const HEAD = { chin: 0.52, width: 0.76 };
const ROUNDS = 40;
/** The others make way for the mover, whose space must be plain to see. */
const MOVERS_SHARE = 0.15;

/**
 * Whoever stands lower is in front.
 * @param {(Box & {isFixed?: boolean, isMover?: boolean})[]} pieces as they would stand alone
 * @param {number} width of the board, which none may leave
 * @param {number} [outdoors] how much of each side is beyond the walls, where none may stand
 * @returns {number[]} the middle of each, across
 */
export function spread(pieces, width, outdoors = 0) {
  const inside = (/** @type {number} */ x, /** @type {(typeof pieces)[number]} */ piece) => {
    const margin = piece.width / 2 + (piece.isFixed ? 0 : outdoors);
    return within(x, margin, width - margin);
  };
  const row = pieces.map((piece) => ({ ...piece, x: inside(piece.x, piece) }));
  const leftToRight = [...row].sort((a, b) => a.x - b.x);
  const pairs = leftToRight
    .flatMap((left, i) => leftToRight.slice(i + 1).map((right) => [left, right]))
    .filter(([left, right]) => reachesFace(left, right));
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [left, right] of pairs) {
      const overlap = (HEAD.width * (left.width + right.width)) / 2 - (right.x - left.x);
      if (overlap <= 0) continue;
      const share = left.isMover ? MOVERS_SHARE : right.isMover ? 1 - MOVERS_SHARE : 0.5;
      if (!left.isFixed) left.x = inside(left.x - overlap * share, left);
      if (!right.isFixed) right.x = inside(right.x + overlap * (1 - share), right);
    }
  }
  return row.map(({ x }) => x);
}

/**
 * Whether the one in front is tall enough to hide the other's face.
 * @param {Box} a
 * @param {Box} b
 */
function reachesFace(a, b) {
  const [back, front] = a.y + a.height / 2 < b.y + b.height / 2 ? [a, b] : [b, a];
  return front.y - front.height / 2 < back.y + back.height * (HEAD.chin - 0.5);
}
