/** Where one player's teeth are: in the smile, in the backpack, lost, found, or turned into coins. */

import { picture, redraw } from "../../ui/art.js";
import { div, place, range } from "../../ui/dom.js";
import { Smile } from "./smile.js";

/** @typedef {{mouth: number, backpack: number, lost: number, found: number, coins: number}} Teeth */

/** @param {number} seat */
function backpack(seat) {
  const tooth = picture("tooth-fairy/tooth", "packed");
  return { tooth, node: div("backpack", tooth, picture("tooth-fairy/backpack", "layer", seat)) };
}

export class Belongings {
  #holdings;
  #node;
  #backpacks;
  /** The lost cards, and the found teeth that wait for room. */
  strays = div("strays");

  /**
   * @param {HTMLElement} holdings the player's corner
   * @param {HTMLElement} figure the player's piece
   * @param {number} seat
   * @param {number} count
   */
  constructor(holdings, figure, seat, count) {
    this.#holdings = holdings;
    /** @type {Teeth} */
    this.teeth = { mouth: count, backpack: 0, lost: 0, found: 0, coins: 0 };
    this.smile = new Smile(seat, count);
    this.slots = range(count).map(() => picture("tooth-fairy/coin-slot"));
    const [worn, shown] = [backpack(seat), backpack(seat)];
    this.#backpacks = [worn, shown];
    /** The tooth in the piece's backpack. */
    this.packed = worn.tooth;
    this.#node = div("belongings", this.smile.node, shown.node, this.strays, div("purse", ...this.slots));
    holdings.append(this.#node);
    figure.prepend(worn.node);
  }

  layOut() {
    const { clientWidth: across, clientHeight: down } = this.#holdings;
    const tall = down > across * 0.9;
    const aspect = tall ? 0.82 : 1.6;
    const width = Math.min(across, down * aspect);
    this.#node.classList.toggle("tall", tall);
    place(this.#node, { x: across / 2, y: down / 2, width, height: width / aspect });
  }

  /** @param {Teeth} teeth */
  show(teeth) {
    this.teeth = teeth;
    this.smile.show(teeth.mouth);
    for (const { tooth } of this.#backpacks) tooth.classList.toggle("gap", !teeth.backpack);
    for (const [i, slot] of this.slots.entries())
      redraw(slot, `tooth-fairy/coin${i < teeth.coins ? "" : "-slot"}`);
    this.strays.replaceChildren(
      ...range(teeth.found).map(() => picture("tooth-fairy/tooth")),
      ...range(teeth.lost).map(() => picture("tooth-fairy/card-lost")),
    );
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
