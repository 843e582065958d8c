/** Don't Wake Daddy, as the pages see it. */

import { badgeOf, Wheel } from "../../stage/wheel.js";
import { picture } from "../../ui/art.js";
import { div } from "../../ui/dom.js";
import { Daddy } from "./daddy.js";
import { card, mat } from "./mats.js";
import { paintSector } from "./sectors.js";

export { paintSector } from "./sectors.js";
export { SOUNDS } from "./sounds/sounds.js";
export { View } from "./view.js";

export const MORE_ART = ["noises"];
export const EMBLEM = "wake-daddy/clock";

export const editor = () => import("./editor.js").then((module) => module.editorPlan());
export const parts = () => import("./parts/parts.js");
export const odds = () => import("./odds.js");

export function prize() {
  return div("prize", picture("wake-daddy/fridge-open"));
}

/** @returns {[string, HTMLElement[]][]} */
export function howToPlay() {
  const child = (pose = "") => picture(`children/mia${pose}`);
  const noisy = () => mat({ color: "blue", noise: "drum", presses: 3 });
  const awake = new Daddy();
  awake.sitUp("awake");
  return [
    ["daddy.how.goal", [child(), new Daddy().node, picture("wake-daddy/fridge")]],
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
