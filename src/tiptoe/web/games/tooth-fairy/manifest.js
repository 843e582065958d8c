/** The Magic Tooth Fairy, as the pages see it. */

import { t } from "../../i18n/i18n.js";
import { badgeOf, Wheel } from "../../stage/wheel.js";
import { picture } from "../../ui/art.js";
import { MagicBed } from "./magic-bed.js";
import { paintSector } from "./sectors.js";
import { Smile } from "./smile.js";

export { paintSector } from "./sectors.js";
export { SOUNDS } from "./sounds/sounds.js";
export { View } from "./view.js";

export const EMBLEM = "tooth-fairy/tooth";

export const editor = () => import("./editor.js").then((module) => module.editorPlan());
export const parts = () => import("./parts/parts.js");
export const voices = () => import("./voices.js");
export const realTooth = () => import("./real-tooth.js");
export const odds = () => import("./odds.js");

/** @param {string} name */
const drawn = (name) => picture(`tooth-fairy/${name}`);

export const moreArt = () => [];
export const titleOf = () => t("game.tooth-fairy");
export const valuesOf = () => ({});

/** @returns {[string, HTMLElement[]][]} */
export function howToPlay() {
  return [
    ["fairy.how.goal", [new Smile({ look: "mia", seat: 0 }, 4).node, drawn("fairy"), drawn("coin")]],
    [
      "fairy.how.spin",
      [new Wheel(paintSector, [1, 2, 3, 4]).node, picture("children/mia"), drawn("space-again")],
    ],
    ["fairy.how.card", [drawn("space-wobbly"), drawn("card-comes-out"), drawn("backpack")]],
    ["fairy.how.lost", [drawn("card-lost"), badgeOf(paintSector, 1), drawn("tooth")]],
    ["fairy.how.bed", [drawn("space-bed"), drawn("tooth"), new MagicBed().node]],
    ["fairy.how.wand", [drawn("wand"), drawn("coin"), picture("children/mia-cheer")]],
  ];
}
