/** The house at night: four rooms round Daddy's, the children's beds, the mats and the refrigerator. */

import { emptyPlaces, runner } from "../../stage/furnish.js";
import { around, shareMiddle } from "../../stage/middle.js";
import { layOut } from "../../stage/path.js";
import { pieceWidth } from "../../stage/pieces.js";
import { Wheel } from "../../stage/wheel.js";
import { picture, pictureUrl } from "../../ui/art.js";
import { div, place, range, square } from "../../ui/dom.js";
import { Daddy } from "./daddy.js";
import { mat } from "./mats.js";
import { paintSector } from "./sectors.js";

/** @import { Box } from "../../ui/dom.js" */
/** @import { DaddyEdition } from "./types.js" */

/** The rooms in reading order, each with its furniture. */
const ROOMS = Object.entries({
  playroom: ["toybox", "blocks", "teddy", "lamp"],
  lounge: ["lamp", "sofa", "plant", "bookshelf"],
  bedroom: ["lamp", "teddy", "slippers", "bookshelf"],
  kitchen: ["table", "stove", "plant", "lamp"],
});

export class House {
  daddy = new Daddy();
  clock = picture("wake-daddy/clock");
  fridge = picture("wake-daddy/fridge", "fridge");
  #scenery = div("layer");
  #beds = range(4).map((seat) => picture("wake-daddy/child-bed", "", seat));

  /**
   * @param {HTMLElement} board
   * @param {DaddyEdition} edition
   */
  constructor(board, edition) {
    this.wheel = new Wheel(paintSector, edition.spinner);
    this.mats = edition.track.map(mat);
    board.append(
      this.#scenery,
      ...this.#beds,
      this.fridge,
      this.daddy.node,
      ...this.mats,
      this.clock,
      this.wheel.node,
    );
  }

  /**
   * @param {{width: number, height: number}} board
   * @returns {(position: number, seat: number) => Box} where a piece stands
   */
  layOut(board) {
    const { width, height } = board;
    const unit = Math.min(width / 10.5, height / 8.5);
    const corner = { width: unit * 6.5, height: unit * 2 };
    const { spots, line, size, middle } = layOut({ ...board, count: this.mats.length, corner });
    const spaces = spots.map((spot) => square(spot, size));
    const beds = range(4).map((seat) => ({
      x: unit * (0.66 + seat * 1.06),
      y: height - unit * 0.85,
      width: unit * 1.1,
      height: unit * 1.43,
    }));
    const fridge = { x: unit * 5.55, y: height - unit * 1.15, width: unit * 1.85, height: unit * 2.22 };
    const { bed, wheel, other } = shareMiddle(middle);

    for (const [i, node] of this.mats.entries()) place(node, spaces[i]);
    for (const [seat, node] of this.#beds.entries()) place(node, beds[seat]);
    place(this.fridge, fridge);
    place(this.daddy.node, bed);
    place(this.wheel.node, wheel);
    place(this.clock, square(other, other.width * 0.85));

    const bedroom = { x: unit * 2.25, y: height - unit * 0.9, width: unit * 4.5, height: unit * 1.8 };
    const daddysRoom = around([bed, wheel, other], unit * 0.25, middle);
    const furniture = emptyPlaces(board, [...spaces, bedroom, fridge, daddysRoom], size);
    const unused = ROOMS.map(([, props]) => [...props]);
    this.#scenery.replaceChildren(
      ...ROOMS.map(([room], i) => {
        const at = { x: width * (i % 2 ? 0.75 : 0.25), y: height * (i < 2 ? 0.25 : 0.75) };
        return floor(room, "room", { ...at, width: width / 2 + 4, height: height / 2 + 4 }, unit);
      }),
      floor("daddy", "room daddys-room", daddysRoom, unit),
      place(div("nursery"), bedroom),
      place(div("lamplight"), square(bed, bed.width * 1.5)),
      ...windows(board, unit),
      place(div("lamplight rainbow"), square(fridge, unit * 4.5)),
      runner([{ x: spots[0].x, y: beds[0].y }, ...line, { x: fridge.x, y: height - size * 0.6 }], size),
      ...furniture.flatMap((box) => {
        const prop = unused[(box.x > width / 2 ? 1 : 0) + (box.y > height / 2 ? 2 : 0)].shift();
        if (!prop) return [];
        const light = prop === "lamp" ? [place(div("lamplight"), square(box, box.width * 3))] : [];
        return [...light, place(picture(`wake-daddy/prop-${prop}`), box)];
      }),
    );
    return (position, seat) => {
      if (position === 0) return square({ x: beds[seat].x, y: beds[seat].y + unit * 0.1 }, unit * 1.1);
      return square(
        spots[position - 1] ?? { x: fridge.x + unit * 0.5, y: fridge.y + unit * 0.5 },
        pieceWidth(size, unit),
      );
    };
  }
}

/**
 * Windows in the outside walls, seen from above, each with moonlight falling across the floor.
 * @param {{width: number, height: number}} board
 * @param {number} unit
 */
function windows({ width, height }, unit) {
  const walls = [
    { x: width * 0.27, y: 0, turn: 0 },
    { x: width * 0.73, y: 0, turn: 0 },
    { x: width, y: height * 0.72, turn: 90 },
    { x: 0, y: height * 0.62, turn: -90 },
  ];
  return walls.map(({ x, y, turn }) => {
    const node = place(div("window"), { x, y, width: unit * 2.2, height: unit * 4.4 });
    node.style.rotate = `${turn}deg`;
    return node;
  });
}

/**
 * @param {string} room
 * @param {string} classes
 * @param {Box} box
 * @param {number} unit
 */
function floor(room, classes, box, unit) {
  const node = place(div(classes), box);
  node.style.background = `url("${pictureUrl(`wake-daddy/floor-${room}`)}") 0 0 / ${Math.round(unit * 1.6)}px`;
  return node;
}
