/** Don't Wake Daddy, as the pages see it. */

import { t } from "../../i18n/i18n.js";
import { badgeOf, Wheel } from "../../stage/wheel.js";
import { picture } from "../../ui/art.js";
import { card, mat } from "./mats.js";
import { paintSector } from "./sectors.js";
import { Sleeper } from "./sleeper.js";
import { lookChoices, SLEEPERS, sleeperOf } from "./sleepers.js";

/** @import { Look } from "../../types.js" */
/** @import { Dressing, Manifest } from "../manifest.js" */

export { paintSector } from "./sectors.js";
export { titleOf, valuesOf } from "./sleepers.js";
export { SOUNDS } from "./sounds/sounds.js";
export { View } from "./view.js";

export const EMBLEM = "wake-daddy/clock";

export const editor = () => import("./editor.js").then((module) => module.editorPlan());
export const parts = () => import("./parts/parts.js");
export const voices = () => import("./voices.js");
export const odds = () => import("./odds.js");

/** @param {Look} look */
export function moreArt(look) {
  return ["noises", sleeperOf(look).art];
}

/** @returns {Dressing} */
export function dressing() {
  return {
    art: SLEEPERS.map((sleeper) => sleeperOf({ sleeper }).art),
    title: t("daddy.who"),
    line: "line.daddy.sleeper",
    likeness: (look) => new Sleeper(look).node,
    choices: lookChoices,
  };
}

/** @type {Manifest["howToPlay"]} */
export function howToPlay(look) {
  const child = (pose = "") => picture(`children/mia${pose}`);
  const noisy = () => mat({ color: "blue", noise: "drum", presses: 3 });
  const awake = new Sleeper(look);
  awake.sitUp("awake");
  return [
    ["daddy.how.goal", [child(), new Sleeper(look).node, picture("wake-daddy/fridge")]],
    [
      "daddy.how.spin",
      [
        new Wheel(paintSector, ["red", "yellow", "green", "blue", "star"]).node,
        child(),
        mat({ color: "red" }),
      ],
    ],
    ["daddy.how.card", [noisy(), card("drum"), child("-cheer")]],
    ["daddy.how.alarm", [noisy(), child("-oops"), picture("wake-daddy/clock")]],
    ["daddy.how.wake", [awake.node, card("drum"), picture("wake-daddy/child-bed")]],
    ["daddy.how.star", [badgeOf(paintSector, "star"), child("-cheer"), picture("wake-daddy/fridge-open")]],
  ];
}
