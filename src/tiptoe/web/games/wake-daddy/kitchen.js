/** The kitchen, close up: a child who has got there picks a snack, and in the end everyone feasts. */

import { poseOf } from "../../stage/characters.js";
import { Scene } from "../../stage/scene.js";
import { picture, pictureUrl, redraw } from "../../ui/art.js";
import { div, square } from "../../ui/dom.js";
import { Sleeper } from "./sleeper.js";

/** @import { Character } from "../../stage/characters.js" */
/** @import { Tabletop } from "../../stage/tabletop.js" */
/** @import { Party } from "../manifest.js" */

const SNACKS = ["cake", "apple", "cheese"];

/** The snacks are in the lower half, where a child at a wall screen can reach them all. */
const PICKING = {
  wide: {
    set: [160, 100],
    ground: [80, 127, 600, 110],
    window: [20, 24, 30, 30],
    stove: [62, 46, 32, 56],
    fridge: [130, 42, 62, 74],
    child: [17, 73, 38, 49],
    table: [84, 87, 104, 26],
    cake: [54, 68, 25, 25],
    apple: [84, 68, 25, 25],
    cheese: [114, 68, 25, 25],
  },
  tall: {
    set: [100, 160],
    ground: [50, 234, 400, 300],
    window: [52, 12, 20, 20],
    stove: [17, 56, 32, 56],
    fridge: [72, 54, 60, 72],
    child: [42, 84, 34, 44],
    table: [50, 137, 108, 27],
    cake: [20, 117, 26, 26],
    apple: [50, 117, 26, 26],
    cheese: [80, 117, 26, 26],
  },
};

const FEAST = {
  wide: {
    ground: [80, 130, 600, 110],
    window: [70, 28, 22, 22],
    stove: [-20, 54, 30, 52],
    fridge: [106, 46, 52, 62],
    sleeper: [22, 55, 56, 56],
    children: [83, 57, 92, 44],
    table: [67, 83, 138, 34.5],
    keepsakes: [83, 67, 92, 20],
    gifts: [83, 90, 92, 19],
  },
  tall: {
    ground: [50, 240, 400, 300],
    window: [13, 28, 20, 20],
    stove: [6, 68, 30, 52],
    fridge: [86, 62, 52, 62],
    sleeper: [46, 70, 86, 86],
    children: [50, 81.5, 94, 44],
    table: [50, 107, 116, 29],
    keepsakes: [50, 91, 94, 20],
    gifts: [50, 113, 94, 20],
  },
};

/** @param {string} snack */
function snackPicture(snack) {
  return picture(`wake-daddy/snack-${snack}`);
}

/** @param {string} snack */
function onPlate(snack) {
  return div("plated", picture("wake-daddy/plate"), snackPicture(snack));
}

function room() {
  const wall = div("layer kitchen-wall");
  wall.style.backgroundImage = `url("${pictureUrl("wake-daddy/paper-tiles")}")`;
  return {
    wall,
    ground: div("ground kitchen-floor"),
    window: picture("wake-daddy/prop-window"),
    stove: picture("wake-daddy/prop-stove"),
    fridge: picture("wake-daddy/fridge-open"),
  };
}

/**
 * Everyone round the table. A child who picked no snack is given one.
 * @param {Tabletop} stage
 * @returns {Party}
 */
export function feast({ look, characters, treats, toys }) {
  const sleeper = new Sleeper(look);
  sleeper.sitUp("smiling");
  const keepsakes = characters.map(({ seat }) => {
    const snack = SNACKS.includes(treats[seat]) ? treats[seat] : SNACKS[seat % SNACKS.length];
    const plate = onPlate(snack);
    plate.dataset.snack = snack;
    toys.add(`snack-${seat}`, plate, { sound: "munch", motion: "squash" });
    return plate;
  });
  toys.add("feast-sleeper", sleeper.figure, { sound: sleeper.voice("yawn"), motion: "wobble" });
  return {
    behind: { ...room(), sleeper: sleeper.figure },
    inFront: { table: picture("wake-daddy/feast-table") },
    stagings: FEAST,
    keepsakes,
  };
}

export class Kitchen {
  #stage;
  #child = picture("wake-daddy/star");
  /** @type {HTMLElement[]} */
  #snacks = SNACKS.map((snack) => div("thing snack", onPlate(snack)));
  #scene;

  /** @param {Tabletop} stage */
  constructor(stage) {
    this.#stage = stage;
    const parts = {
      ...room(),
      child: this.#child,
      table: picture("wake-daddy/feast-table"),
      ...Object.fromEntries(SNACKS.map((snack, i) => [snack, this.#snacks[i]])),
    };
    this.#scene = new Scene(stage.pace, "kitchen", parts, PICKING);
    stage.floor.append(this.#scene.node);
  }

  /**
   * A child who is there to do it picks a snack, and keeps it for the feast.
   * @param {Character} character
   */
  async visit(character) {
    const stage = this.#stage;
    const { pace, air } = stage;
    if (!stage.isHandsOn) return;
    redraw(this.#child, poseOf(character, "cheer"), character.seat);
    await this.#scene.open();
    const [first, ...others] = this.#snacks;
    const picked = (await stage.byHand(first, "line.daddy.snack", { others })) ?? first;
    const snack = SNACKS[this.#snacks.indexOf(picked)];
    stage.treats[character.seat] = snack;
    stage.ontreat();
    pace.sound("munch");
    const mouth = air.boxOf(this.#child);
    await air.fly(snackPicture(snack), picked, square(mouth, mouth.width / 2), 500);
    await this.#scene.close();
  }
}
