/** Where one player's teeth are: in the smile, in the backpack, lost, found, or turned into coins. */

import { picture, redraw } from "../../ui/art.js";
import { div, place, range } from "../../ui/dom.js";
import { Smile } from "./smile.js";

/** @import { Character } from "../../stage/characters.js" */
/** @import { Tabletop } from "../../stage/tabletop.js" */
/** @typedef {{mouth: number, backpack: number, lost: number, found: number, coins: number}} Teeth */

/**
 * The first that is wide enough is used. The tiny one has no box of its own, and fits round the portrait.
 * @type {Record<string, {aspect: number, least: number}>}
 */
const SHAPES = {
  whole: { aspect: 1.16, least: 120 },
  strip: { aspect: 3.2, least: 110 },
  tiny: { aspect: 1, least: 0 },
};

/** A tooth that is lost, or is found and waits for room, holds the place of the coin that it will be. */
const SLOTS = { coins: "coin", found: "tooth", lost: "tooth-lost" };

/** @param {Teeth} teeth */
function purseOf(teeth) {
  return Object.entries(SLOTS).flatMap(([place, drawing]) =>
    range(teeth[/** @type {keyof Teeth} */ (place)]).map(() => drawing),
  );
}

export class Backpack {
  tooth = picture("tooth-fairy/tooth", "packed");

  /** @param {number} seat */
  constructor(seat) {
    this.node = div("backpack", this.tooth, picture("tooth-fairy/backpack", "layer", seat));
  }

  /** @param {boolean} full */
  show(full) {
    this.tooth.classList.toggle("gap", !full);
  }
}

/** It draws them as big as their place allows. */
export class Belongings {
  #holdings;
  #node;
  #backpack;

  /**
   * @param {HTMLElement} holdings
   * @param {Character} character
   * @param {number} count
   */
  constructor(holdings, character, count) {
    this.#holdings = holdings;
    this.smile = new Smile(character, count);
    this.slots = range(count).map(() => picture("tooth-fairy/coin-slot"));
    this.#backpack = new Backpack(character.seat);
    this.packed = this.#backpack.tooth;
    this.#node = div("belongings", this.smile.node, this.#backpack.node, div("purse", ...this.slots));
    holdings.append(this.#node);
  }

  layOut() {
    const { clientWidth: across, clientHeight: down } = this.#holdings;
    const shape =
      Object.keys(SHAPES).find(
        (name) => Math.min(across, down * SHAPES[name].aspect) >= SHAPES[name].least,
      ) ?? "tiny";
    const { aspect } = SHAPES[shape];
    const width = Math.min(across, down * aspect);
    this.#node.className = `belongings ${shape}`;
    this.#holdings.parentElement?.classList.toggle("cramped", shape === "tiny");
    if (shape === "tiny") this.#node.style.cssText = "";
    else place(this.#node, { x: across / 2, y: down / 2, width, height: width / aspect });
  }

  /** @param {Teeth} teeth */
  show(teeth) {
    this.smile.show(teeth.mouth);
    this.#backpack.show(teeth.backpack > 0);
    const purse = purseOf(teeth);
    for (const [i, slot] of this.slots.entries()) redraw(slot, `tooth-fairy/${purse[i] ?? "coin-slot"}`);
  }
}

/** One player's teeth, shown alike in their corner, on the tray in their turn, and on their piece. */
export class Possessions {
  #corner;
  #worn;
  /** What the mover hopes to land on. */
  wish = picture("tooth-fairy/wish-wobbly", "wish");
  #pieces;
  #seat;

  /**
   * @param {Tabletop} stage
   * @param {number} seat
   * @param {number} count
   */
  constructor({ characters, corners, tray, pieces }, seat, count) {
    /** @type {Teeth} */
    this.teeth = { mouth: count, backpack: 0, lost: 0, found: 0, coins: 0 };
    this.onTray = tray.appendChild(div("holdings"));
    this.large = new Belongings(this.onTray, characters[seat], count);
    this.#corner = new Belongings(corners[seat].holdings, characters[seat], count);
    this.#worn = new Backpack(seat);
    this.#pieces = pieces;
    this.#seat = seat;
    pieces.figures[seat].prepend(this.wish, this.#worn.node);
  }

  layOut() {
    for (const belongings of [this.large, this.#corner]) belongings.layOut();
  }

  /** @param {Teeth} teeth */
  show(teeth) {
    this.teeth = teeth;
    for (const belongings of [this.large, this.#corner]) belongings.show(teeth);
    const isLaden = teeth.backpack > 0;
    this.#worn.show(isLaden);
    this.#pieces.setGait(this.#seat, isLaden ? "carrying" : teeth.mouth ? "wobbling" : "");
    redraw(this.wish, `tooth-fairy/wish-${isLaden ? "bed" : "wobbly"}`);
  }

  /**
   * Where the last such tooth lies on the tray.
   * @param {"lost" | "found"} place
   */
  slotOf(place) {
    return this.large.slots[purseOf(this.teeth).lastIndexOf(SLOTS[place])];
  }

  /**
   * One tooth goes from one place to another. The pillow is not among this player's things.
   * @param {keyof Teeth | "pillow"} from
   * @param {keyof Teeth | "pillow"} to
   */
  shift(from, to) {
    const teeth = { ...this.teeth };
    if (from !== "pillow") teeth[from] -= 1;
    if (to !== "pillow") teeth[to] += 1;
    this.show(teeth);
  }
}
