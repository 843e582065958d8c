/** The bedroom at dusk: the ring of spaces round the Magic Bed, the fairy, and the toys on the rug. */

import { LEAST_SIDE } from "../../stage/glow.js";
import { runner } from "../../stage/runner.js";
import { picture, pictureUrl } from "../../ui/art.js";
import { div, place, square } from "../../ui/dom.js";
import { MagicBed } from "./magic-bed.js";
import { layOutRing } from "./ring.js";

/** @import { Box, Size } from "../../ui/dom.js" */
/** @import { FairyEdition } from "./types.js" */

/** From a space's middle to the screen's edge: room for a finger, and at the bottom for a wrist too. */
const ROOM = { side: LEAST_SIDE / 2, bottom: LEAST_SIDE / 2 + 24 };
/** Where each thing stands in the middle: its centre, from -1 to 1 each way, and its size beside the bed's. */
const PROPS = {
  window: [-0.82, -0.82, 0.36],
  moon: [0.84, -0.86, 0.3],
  cloud: [-0.22, -1, 0.26],
  lamp: [-0.95, -0.05, 0.3],
  bunny: [-0.86, 0.86, 0.34],
  books: [-0.28, 1, 0.26],
  toothbrush: [0.28, 1, 0.26],
  dollhouse: [0.86, 0.86, 0.34],
};

/** @param {string} kind */
export function space(kind) {
  return div("space thing", picture(`tooth-fairy/space-${kind}`, "layer"));
}

export class Bedroom {
  bed = new MagicBed();
  wand = picture("tooth-fairy/wand");
  fairy = div("resident", div("layer hovering idling", picture("tooth-fairy/fairy", "layer")));
  props = Object.fromEntries(
    Object.keys(PROPS).map((name) => [
      name,
      div(`prop ${name}`, picture(`tooth-fairy/prop-${name}`, "layer")),
    ]),
  );
  #scenery = div("layer scenery");

  /**
   * @param {HTMLElement} board
   * @param {FairyEdition} edition
   */
  constructor(board, edition) {
    this.spaces = edition.board.map(space);
    this.bed.hold(null);
    board.prepend(
      this.#scenery,
      ...Object.values(this.props),
      this.bed.node,
      this.wand,
      this.fairy,
      ...this.spaces,
    );
  }

  /**
   * @param {Size} board
   * @returns {(position: number) => Box | null} where a piece stands. Below 1, it is off the board, or with the fairy.
   */
  layOut(board) {
    // A wide board reaches the foot of the screen.
    const least = { side: ROOM.side, bottom: board.width > board.height ? ROOM.bottom : 0 };
    const { spaces, arrows, line, size, middle } = layOutRing(board, this.spaces.length, least);
    for (const [i, node] of this.spaces.entries()) place(node, spaces[i]);
    const side = Math.min(middle.width, middle.height, size * 9) * 0.6;
    const bed = square({ x: middle.x, y: middle.y + side * 0.06 }, side);
    place(this.bed.node, bed);
    place(this.wand, { x: bed.x, y: bed.y - side * 0.33, width: side * 0.17, height: side * 0.34 });
    const fairy = square(
      { x: bed.x + Math.min(side * 0.7, middle.width / 2 - side * 0.24), y: bed.y - side * 0.18 },
      side * 0.5,
    );
    place(this.fairy, fairy);
    for (const [name, [x, y, scale]] of Object.entries(PROPS)) {
      const reach = (/** @type {number} */ span) => (span - side * 0.34) / 2;
      const at = { x: middle.x + x * reach(middle.width), y: middle.y + y * reach(middle.height) };
      place(this.props[name], square(at, side * scale));
    }
    this.#scenery.style.background = `url("${pictureUrl("tooth-fairy/wallpaper")}") 0 0 / ${Math.round(size * 2.6)}px`;
    this.#scenery.replaceChildren(
      place(div("rug"), { ...bed, y: bed.y + side * 0.3, width: side * 1.35, height: side * 0.6 }),
      place(div("lamplight"), square(bed, side * 1.7)),
      runner(line, arrows, size),
    );
    const flying = square({ x: bed.x + side * 0.12, y: bed.y - side * 0.3 }, size);
    return (position) => (position === 0 ? null : (spaces[position - 1] ?? flying));
  }
}
