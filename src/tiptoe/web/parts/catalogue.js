/** Every spare part of each game. */

import { picture } from "../common/art.js";
import { div } from "../common/dom.js";
import { MagicBed } from "../games/tooth-fairy/magic-bed.js";
import { Daddy } from "../games/wake-daddy/daddy.js";
import { Wheel } from "../table/wheel.js";
import { alarmPart } from "./alarm.js";
import { bedPart } from "./bed.js";
import { cardsPart } from "./cards.js";
import { spinnerPart } from "./spinner.js";

/** @import { GameName } from "../common/types.js" */
/** @import { Build } from "./bench.js" */
/** @import { Workings } from "./workings.js" */

/** @type {Record<GameName, string[]>} */
export const PARTS_OF = { "wake-daddy": ["spinner", "alarm"], "tooth-fairy": ["spinner", "cards", "bed"] };

/** @type {Record<string, Build>} */
export const BUILDS = { spinner: spinnerPart, alarm: alarmPart, cards: cardsPart, bed: bedPart };

/** @type {Record<string, (workings: Workings) => HTMLElement[]>} */
const LIKENESSES = {
  spinner: ({ spinner }) => [new Wheel(spinner).node],
  alarm: () => [new Daddy().node, picture("wake-daddy/clock")],
  cards: () => [picture("tooth-fairy/card-back"), picture("tooth-fairy/card-comes-out")],
  bed: () => [new MagicBed().node, picture("tooth-fairy/wand")],
};

/**
 * A square picture of a part, one `em` wide.
 * @param {string} part
 * @param {Workings} workings
 */
export function likenessOf(part, workings) {
  return div(`likeness of-${part}`, ...LIKENESSES[part](workings));
}
