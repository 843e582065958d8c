/** The bedroom at dusk: the ring of spaces round the Magic Bed, the spinner and the cards. */

import { emptyPlaces, runner } from "../../stage/furnish.js";
import { around, shareMiddle } from "../../stage/middle.js";
import { layOut } from "../../stage/path.js";
import { pieceWidth } from "../../stage/pieces.js";
import { Wheel } from "../../stage/wheel.js";
import { picture, pictureUrl } from "../../ui/art.js";
import { div, place, square } from "../../ui/dom.js";
import { MagicBed } from "./magic-bed.js";
import { Pile } from "./pile.js";
import { paintSector } from "./sectors.js";

/** @import { Box } from "../../ui/dom.js" */
/** @import { FairyEdition } from "./types.js" */

const HIGH_PROPS = ["window", "moon", "cloud", "lamp"];
const LOW_PROPS = ["bunny", "dollhouse", "books", "toothbrush"];

/** @param {string} kind */
export function space(kind) {
  return div("space", picture(`tooth-fairy/space-${kind}`, "layer"));
}

export class Bedroom {
  pile = new Pile();
  bed = new MagicBed();
  #wand = picture("tooth-fairy/wand");
  #scenery = div("layer");

  /**
   * @param {HTMLElement} board
   * @param {FairyEdition} edition
   */
  constructor(board, edition) {
    this.wheel = new Wheel(paintSector, edition.spinner);
    this.spaces = edition.board.map(space);
    this.bed.hold(null);
    board.append(this.#scenery, this.bed.node, this.#wand, ...this.spaces, this.pile.node, this.wheel.node);
  }

  /**
   * @param {{width: number, height: number}} board
   * @returns {(position: number) => Box | null} where a piece stands
   */
  layOut(board) {
    const { spots, line, size, middle } = layOut({ ...board, count: this.spaces.length });
    const spaces = spots.map((spot) => square(spot, size));
    const { bed, wheel, other } = shareMiddle(middle);
    for (const [i, node] of this.spaces.entries()) place(node, spaces[i]);
    place(this.bed.node, bed);
    place(this.#wand, {
      x: bed.x,
      y: bed.y - bed.width * 0.33,
      width: bed.width * 0.17,
      height: bed.width * 0.34,
    });
    place(this.wheel.node, wheel);
    place(this.pile.node, other);

    const unit = Math.min(board.width, board.height) / 9;
    const rug = around([bed, wheel, other], unit * 0.3, middle);
    const [high, low] = [[...HIGH_PROPS], [...LOW_PROPS]];
    this.#scenery.style.background = `url("${pictureUrl("tooth-fairy/wallpaper")}") 0 0 / ${Math.round(unit * 2.6)}px`;
    this.#scenery.replaceChildren(
      place(div("rug"), rug),
      place(div("lamplight"), square(bed, bed.width * 1.5)),
      runner([...line, line[0]], size),
      ...emptyPlaces(board, [...spaces, rug], size).flatMap((box) => {
        const prop = (box.y < board.height / 2 ? high : low).shift();
        return prop ? [place(picture(`tooth-fairy/prop-${prop}`), box)] : [];
      }),
    );
    return (position) => (position ? square(spots[position - 1], pieceWidth(size, unit)) : null);
  }
}
