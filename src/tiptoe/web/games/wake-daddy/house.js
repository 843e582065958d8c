/** The house at night: its rooms, the children's beds, the mats, the sleeper and the refrigerator. */

import { runner } from "../../stage/runner.js";
import { picture, pictureUrl, redraw } from "../../ui/art.js";
import { div, place, range, square } from "../../ui/dom.js";
import { layOutJourney } from "./journey.js";
import { mat, ownNoises } from "./mats.js";
import { Sleeper } from "./sleeper.js";

/** @import { Look } from "../../types.js" */
/** @import { Box, Size } from "../../ui/dom.js" */
/** @import { DaddyEdition } from "./types.js" */

const LOUNGES = ["playroom", "lounge"];
/** The furniture in the order of the journey. Each piece stands in the first nook that is left. */
const FURNITURE = [
  "lamp",
  "slippers",
  "teddy",
  "blocks",
  "toybox",
  "bookshelf",
  "sofa",
  "plant",
  "table",
  "stove",
];

export class House {
  clock = picture("wake-daddy/clock");
  fridge = div("fridge", picture("wake-daddy/fridge", "layer"));
  props = Object.fromEntries(
    FURNITURE.map((name) => [name, div(`prop ${name}`, picture(`wake-daddy/prop-${name}`, "layer"))]),
  );
  #scenery = div("layer scenery");
  #beds;

  /**
   * @param {HTMLElement} board
   * @param {DaddyEdition} edition
   * @param {number} players
   * @param {Look} look
   */
  constructor(board, edition, players, look) {
    this.sleeper = new Sleeper(look);
    this.#beds = range(players).map((seat) => picture("wake-daddy/child-bed", "", seat));
    const own = ownNoises(edition);
    this.mats = edition.track.map((space) => mat(space, own));
    const things = [...Object.values(this.props), ...this.#beds, this.fridge, this.sleeper.node, this.clock];
    board.prepend(this.#scenery, ...things, ...this.mats);
  }

  /**
   * @param {Size} board
   * @returns {(position: number, seat: number) => Box} where a piece stands
   */
  layOut(board) {
    const journey = layOutJourney(board, this.mats.length, this.#beds.length);
    const { size, spaces, beds, fridge, bedroom, rooms } = journey;
    for (const [i, node] of this.mats.entries()) place(node, spaces[i]);
    for (const [seat, node] of this.#beds.entries()) place(node, beds[seat]);
    place(this.fridge, fridge);
    place(this.sleeper.node, square({ x: bedroom.x, y: bedroom.y - size * 0.35 }, size * 2.35));
    place(this.clock, square({ x: bedroom.x, y: bedroom.y + size * 1.2 }, size * 0.78));
    this.#furnish(journey.nooks.flat());

    const kindOf = (/** @type {number} */ row) =>
      row === 0 ? "bedroom" : row === rooms.length - 1 ? "kitchen" : LOUNGES[row % 2];
    this.#scenery.replaceChildren(
      ...rooms.map((room, row) => floor(kindOf(row), "room", room, size)),
      floor("daddy", "room sleepers-room", bedroom, size),
      ...[0.3, 0.7].map((part) =>
        place(div("window"), { x: board.width * part, y: 0, width: size * 1.5, height: size * 3 }),
      ),
      place(div("lamplight"), square(bedroom, size * 3)),
      place(div("lamplight rainbow"), square(fridge, size * 4)),
      runner(journey.line, journey.arrows, size),
    );
    return (position, seat) => {
      const atFridge = { x: fridge.x, y: fridge.y + size * 0.6 };
      return square(
        position === 0
          ? { x: beds[seat].x, y: beds[seat].y + size * 0.3 }
          : (spaces[position - 1] ?? atFridge),
        size,
      );
    };
  }

  /** @param {boolean} open */
  setFridge(open) {
    redraw(
      /** @type {HTMLImageElement} */ (this.fridge.firstElementChild),
      `wake-daddy/fridge${open ? "-open" : ""}`,
    );
  }

  /**
   * Spreads the furniture evenly from the first nook to the last.
   * @param {Box[]} nooks
   */
  #furnish(nooks) {
    const props = Object.values(this.props);
    const shown = Math.min(props.length, nooks.length);
    const spread = (/** @type {number} */ i, /** @type {number} */ over) =>
      Math.round((i * (over - 1)) / (shown - 1 || 1));
    for (const prop of props) prop.hidden = true;
    for (const i of range(shown))
      place(props[spread(i, props.length)], nooks[spread(i, nooks.length)]).hidden = false;
  }
}

/**
 * @param {string} room
 * @param {string} classes
 * @param {Box} box
 * @param {number} size
 */
function floor(room, classes, box, size) {
  const node = place(div(classes), box);
  node.style.background = `url("${pictureUrl(`wake-daddy/floor-${room}`)}") 0 0 / ${Math.round(size * 1.6)}px`;
  return node;
}
