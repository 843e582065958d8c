/** The bedroom at dusk: the ring of spaces on its floor, the Magic Bed on its rug, the fairy and the furniture. */

import { LEAST_SIDE } from "../../stage/glow.js";
import { Props } from "../../stage/props.js";
import { between, edgesOf, painted, scaled } from "../../stage/scenery.js";
import { picture } from "../../ui/art.js";
import { div, place, square, within } from "../../ui/dom.js";
import { centrepiece, room, wallFurniture } from "./furnishing.js";
import { MagicBed } from "./magic-bed.js";
import { layOutRing } from "./ring.js";
import { rug } from "./rug.js";

/** @import { Spot } from "../../stage/pieces.js" */
/** @import { Box, Size } from "../../ui/dom.js" */
/** @import { FairyEdition } from "./types.js" */

/** From a space's middle to the screen's edge: room for a finger, and at the bottom for a wrist too. */
const ROOM = { side: LEAST_SIDE / 2, bottom: LEAST_SIDE / 2 + 24 };

/** In spaces: how far from the middle of their own a child stands, and how far across would clear the one behind. */
const [BACK, MOST_ASIDE, CLEAR] = [0.14, 0.36, 0.66];

/** @param {string} kind */
export function space(kind) {
  return div("space thing", picture(`tooth-fairy/space-${kind}`, "layer"));
}

/**
 * A child stands towards the back of a space, so that its colour shows. At the ring's sides they would hide the
 * space behind, so there they stand at the inner edge, and face the bed.
 * @param {Box[]} spaces
 * @param {number} index
 * @param {number} middle of the board, across
 * @returns {Spot}
 */
function spotOn(spaces, index, middle) {
  const [last, here, next] = [-1, 0, 1].map((on) => spaces[(index + on + spaces.length) % spaces.length]);
  const { x, y, width } = here;
  const isAtSide = Math.abs(next.y - last.y) > Math.abs(next.x - last.x) / 2;
  const behind = [last, next].find((other) => y - other.y > width / 2 && y - other.y < 2 * width);
  const inwards = Math.sign(middle - x);
  // At the top corners the space behind is further in, and a step that way would only hide it more.
  const lead = behind ? (inwards * (x - behind.x)) / width : CLEAR;
  const aside = lead < -MOST_ASIDE / 2 ? 0 : within(CLEAR - lead, 0, MOST_ASIDE);
  return {
    ...here,
    x: x + inwards * width * aside,
    y: y - width * (behind ? 0 : BACK),
    facesLeft: isAtSide ? x > middle : next.x < last.x,
  };
}

export class Bedroom {
  bed = new MagicBed();
  wand = picture("tooth-fairy/wand");
  fairy = div("resident", div("layer hovering idling", picture("tooth-fairy/fairy", "layer")));
  props = new Props();
  #dusk = div("dusk");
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
      this.props.node,
      this.#dusk,
      this.bed.node,
      this.wand,
      this.fairy,
      ...this.spaces,
    );
  }

  /**
   * @param {Size} board
   * @returns {(position: number) => Spot | null} where a piece stands. Below 1, it is off the board, or with the fairy.
   */
  layOut(board) {
    // A wide board reaches the foot of the screen.
    const least = { side: ROOM.side, bottom: board.width > board.height ? ROOM.bottom : 0 };
    const ring = layOutRing(board, this.spaces.length, least);
    const { size, middle } = ring;
    const px = (/** @type {Box} */ box) => scaled(box, size);
    const spaces = ring.spaces.map(px);
    for (const [i, node] of this.spaces.entries()) place(node, spaces[i]);
    const { bed, beside } = centrepiece(ring);
    const side = bed.width;
    place(this.bed.node, px(bed));
    place(this.wand, px({ x: bed.x, y: bed.y - side * 0.42, width: side * 0.15, height: side * 0.3 }));
    const across = Math.min(side * 0.64, middle.width / 2 - side * 0.2);
    place(this.fairy, px(square({ x: bed.x + across, y: bed.y - side * 0.22 }, side * 0.42)));
    place(this.#dusk, px(between(0, 0, ring.floor.width, edgesOf(ring.floor).top + 0.4)));
    this.props.layOut([...wallFurniture(ring), ...beside], size);
    this.#scenery.replaceChildren(
      ...room(ring).map((flat) => painted(flat, size)),
      rug(ring),
      place(div("lamplight"), px(square(bed, side * 1.7))),
    );
    const spots = spaces.map((_, i) => spotOn(spaces, i, board.width / 2));
    const flying = px(square({ x: bed.x + side * 0.12, y: bed.y - side * 0.3 }, 1));
    return (position) => (position === 0 ? null : (spots[position - 1] ?? flying));
  }
}
