/** The Magic Tooth Fairy, as the table sees it. */

import { picture } from "../../common/art.js";
import { div, range } from "../../common/dom.js";
import { badgeOf, Wheel } from "../../table/wheel.js";
import { MagicBed } from "./magic-bed.js";
import { Smile } from "./smile.js";

export { View } from "./view.js";

export const ART = ["tooth-fairy"];

/** @param {string} name */
const drawn = (name) => picture(`tooth-fairy/${name}`);

/** @param {{teeth: number}} edition */
export function prize({ teeth }) {
  return div("prize", drawn("fairy-cheer"), div("prize-coins", ...range(teeth).map(() => drawn("coin"))));
}

/** @returns {[string, HTMLElement[]][]} */
export function howToPlay() {
  return [
    ["fairy.how.goal", [new Smile(0, 4).node, drawn("fairy"), drawn("coin")]],
    ["fairy.how.spin", [new Wheel([1, 2, 3, 4]).node, picture("children/mia"), drawn("space-again")]],
    ["fairy.how.card", [drawn("space-wobbly"), drawn("card-comes-out"), drawn("backpack")]],
    ["fairy.how.lost", [drawn("card-lost"), badgeOf(1), drawn("tooth")]],
    ["fairy.how.bed", [drawn("space-bed"), drawn("tooth"), new MagicBed().node]],
    ["fairy.how.wand", [drawn("wand"), drawn("coin"), picture("children/mia-cheer")]],
  ];
}
