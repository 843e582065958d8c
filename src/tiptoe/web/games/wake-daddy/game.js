/** Don't Wake Daddy, as the table sees it. */

import { picture } from "../../common/art.js";
import { div } from "../../common/dom.js";
import { badgeOf, Wheel } from "../../table/wheel.js";
import { Daddy } from "./daddy.js";
import { card, mat } from "./mats.js";

export { View } from "./view.js";

export const ART = ["wake-daddy", "noises"];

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
      [new Wheel(["red", "yellow", "green", "blue", "star"]).node, child(), mat({ color: "red" })],
    ],
    ["daddy.how.card", [noisy(), card("drum"), child("-cheer")]],
    ["daddy.how.alarm", [noisy(), child("-oops"), picture("wake-daddy/clock")]],
    ["daddy.how.wake", [awake.node, card("drum"), picture("wake-daddy/child-bed")]],
    ["daddy.how.star", [badgeOf("star"), child("-cheer"), picture("wake-daddy/fridge-open")]],
  ];
}
