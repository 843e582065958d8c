/** The doll's house at night: its rooms, the children's beds, the mats, the sleeper and the refrigerator. */

import { Props } from "../../stage/props.js";
import { edgesOf, painted, scaled, standing } from "../../stage/scenery.js";
import { picture, redraw } from "../../ui/art.js";
import { div, place, range, square } from "../../ui/dom.js";
import { building, fittings, furniture, OUTER_WALL, outdoors, wayDown } from "./furnishing.js";
import { layOutJourney } from "./journey.js";
import { mat } from "./mats.js";
import { ownNoises } from "./own-noises.js";
import { Sleeper } from "./sleeper.js";

/** @import { Spot } from "../../stage/pieces.js" */
/** @import { Flat } from "../../stage/scenery.js" */
/** @import { Look } from "../../types.js" */
/** @import { Box, Point, Size } from "../../ui/dom.js" */
/** @import { DaddyEdition } from "./types.js" */

/** In strides: from the middle of a mat's box up to the middle of the spot on which a child stands there. */
const UPSTAGE = 0.12;
/** In strides. Through a floor, a stride counts for more. */
const [EARSHOT, STOREYS_MUFFLE] = [7, 2];

export class House {
  clock = picture("wake-daddy/clock");
  fridge = div("fridge", picture("wake-daddy/fridge", "layer"));
  props = new Props();
  /** How near the torch is to the sleeper: from 0, when they are out of earshot, to 1. */
  nearness = 0;
  /** From the side of the board to the house's wall. */
  garden = 0;
  #earshot = { x: 0, y: 0, radius: 1 };
  #scenery = div("layer scenery");
  #lighting = div("layer lighting");
  /** @type {{box: Box, glow: HTMLElement, shade: HTMLElement}[]} the glow is behind the furniture, and the shade in front */
  #rooms = [];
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
    const bright = [...this.#beds, this.fridge, this.sleeper.node, this.clock, ...this.mats];
    board.prepend(this.#scenery, this.props.node, this.#lighting, ...bright);
  }

  /**
   * @param {Size} board
   * @returns {(position: number, seat: number) => Spot} where a piece stands
   */
  layOut(board) {
    const journey = layOutJourney(board, this.mats.length, this.#beds.length);
    const { size, spaces, beds, fridge, nightstand, goal } = journey;
    /** @type {<Thing extends Point>(thing: Thing) => Thing} */
    const px = (thing) => scaled(thing, size);
    this.garden = edgesOf(px(journey.house)).left - OUTER_WALL * size;
    for (const [i, node] of this.mats.entries()) place(node, px(spaces[i]));
    for (const [seat, node] of this.#beds.entries()) place(node, px(beds[seat]));
    place(this.fridge, px(fridge));
    const bed = px(journey.sleeper);
    place(this.sleeper.node, bed);
    this.#earshot = { x: bed.x, y: edgesOf(bed).bottom, radius: EARSHOT * size };
    place(this.clock, px(standing(nightstand.x, edgesOf(nightstand).top + 0.06, 0.72, 0.72)));
    this.#rooms = journey.rooms.map(({ kind, box }) => ({
      box: px(box),
      glow: place(div(kind === "sleeper" ? "torchlight hooded" : "torchlight"), px(box)),
      shade: place(div("moonlight"), px(box)),
    }));
    const paint = (/** @type {Flat[]} */ flats) => flats.map((flat) => painted(flat, size));
    this.#scenery.replaceChildren(
      ...paint([...outdoors(journey, board), ...building(journey)]),
      ...this.#rooms.map(({ glow }) => glow),
      ...paint(fittings(journey)),
    );
    const pieces = furniture(journey);
    this.props.layOut(pieces, size);
    const windows = pieces.filter(({ drawing }) => drawing.endsWith("window"));
    this.#lighting.replaceChildren(
      ...this.#rooms.map(({ shade }) => shade),
      ...windows.map(({ x, y }) => place(div("moonbeam"), px(standing(x, y + 1.5, 1.5, 1.5)))),
      place(div("lamplight"), px(square(fridge, 3.4))),
      ...paint(wayDown(journey)),
    );

    const spot = (/** @type {Point} */ { x, y }) => px(square({ x, y: y - UPSTAGE }, 1));
    const atFridge = { ...goal, via: [] };
    this.light(null);
    return (position, seat) => {
      if (position === 0) return { ...px(beds[seat]), isBed: true };
      const space = spaces[position - 1] ?? atFridge;
      return { ...spot(space), via: space.via.map(spot) };
    };
  }

  /** @param {Point | null} torch the room that it is in is warm, and the rest are moonlit */
  light(torch) {
    const { x, y, radius } = this.#earshot;
    this.nearness = torch
      ? Math.max(0, 1 - Math.hypot(torch.x - x, STOREYS_MUFFLE * (torch.y - y)) / radius)
      : 0;
    for (const { box, glow, shade } of this.#rooms) {
      const { left, top, right, bottom } = edgesOf(box);
      const isHere =
        torch !== null && left <= torch.x && torch.x < right && top <= torch.y && torch.y < bottom;
      glow.hidden = !isHere;
      shade.hidden = isHere;
    }
  }

  /** @param {boolean} open */
  setFridge(open) {
    redraw(
      /** @type {HTMLImageElement} */ (this.fridge.firstElementChild),
      `wake-daddy/fridge${open ? "-open" : ""}`,
    );
  }
}
