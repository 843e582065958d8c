/** The close-up at the refrigerator, where a child who has got there picks a snack. */

import { poseOf } from "../../stage/characters.js";
import { Scene } from "../../stage/scene.js";
import { picture, redraw } from "../../ui/art.js";
import { div, square } from "../../ui/dom.js";

/** @import { Character } from "../../stage/characters.js" */
/** @import { Tabletop } from "../../stage/tabletop.js" */

export const SNACKS = ["cake", "apple", "cheese"];

const STAGINGS = {
  wide: {
    set: [160, 100],
    ground: [80, 136, 600, 110],
    burst: [112, 44, 150, 150],
    fridge: [124, 48, 66, 79],
    child: [20, 70, 38, 49],
    cake: [66, 50, 32, 32],
    apple: [38, 22, 28, 28],
    cheese: [76, 16, 28, 28],
  },
  tall: {
    set: [100, 160],
    ground: [50, 258, 400, 300],
    burst: [62, 100, 150, 150],
    fridge: [66, 112, 64, 77],
    child: [20, 130, 38, 49],
    cake: [50, 48, 32, 32],
    apple: [18, 24, 28, 28],
    cheese: [82, 24, 28, 28],
  },
};

/** @param {string} snack */
export function snackPicture(snack) {
  return picture(`wake-daddy/snack-${snack}`);
}

export class Kitchen {
  #stage;
  #child = picture("wake-daddy/star");
  /** @type {HTMLElement[]} */
  #snacks = SNACKS.map((snack) => div("thing snack", div("bubble", snackPicture(snack))));
  #scene;

  /** @param {Tabletop} stage */
  constructor(stage) {
    this.#stage = stage;
    const parts = {
      burst: picture("icons/burst"),
      ground: div("ground"),
      fridge: picture("wake-daddy/fridge-open"),
      child: this.#child,
      ...Object.fromEntries(SNACKS.map((snack, i) => [snack, this.#snacks[i]])),
    };
    this.#scene = new Scene(stage.pace, "kitchen", parts, STAGINGS);
    stage.floor.append(this.#scene.node);
  }

  /**
   * @param {Character} character
   * @returns {Promise<string | undefined>} the snack, if the child was there to pick one
   */
  async visit(character) {
    const { pace, air } = this.#stage;
    if (!this.#stage.isHandsOn) return;
    redraw(this.#child, poseOf(character, "cheer"), character.seat);
    await this.#scene.open();
    const [first, ...others] = this.#snacks;
    const picked = (await this.#stage.byHand(first, "line.daddy.snack", { others })) ?? first;
    const snack = SNACKS[this.#snacks.indexOf(picked)];
    pace.sound("munch");
    const mouth = air.boxOf(this.#child);
    await air.fly(snackPicture(snack), picked, square(mouth, mouth.width / 2), 500);
    await this.#scene.close();
    return snack;
  }
}
