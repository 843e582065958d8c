/** What the odds page shows of this game. */

import { comma, t } from "../../i18n/i18n.js";
import { number, percent } from "../../i18n/numbers.js";
import { badgeOf } from "../../stage/wheel.js";
import { House } from "./house.js";
import { noiseName, noisePicture } from "./mats.js";
import { ownNoises } from "./own-noises.js";
import { paintSector } from "./sectors.js";

/** @import { Share, Spread } from "../../backends/odds.js" */
/** @import { OddsPlan } from "../manifest.js" */
/** @import { DaddyEdition } from "./types.js" */

/** @param {DaddyEdition} edition */
export function spaces(edition) {
  const own = ownNoises(edition);
  return edition.track.map(({ color, noise }) => ({
    name: [t(`color.${color}`), noise && noiseName(noise)].filter(Boolean).join(comma()),
    symbol: noise ? noisePicture(noise, own) : badgeOf(paintSector, color),
  }));
}

/** @type {OddsPlan["furnish"]} */
export function furnish(board, edition, look) {
  const house = new House(board, edition, 2, look);
  return { layOut: (size) => house.layOut(size), spaces: house.mats };
}

/** @param {{wakes: Spread, star_won: Share}} answer */
export function facts({ wakes, star_won }) {
  return [
    { drawing: "wake-daddy/clock-ringing", value: number(wakes.mean, 1), key: "wakes" },
    { drawing: "wake-daddy/star", value: percent(star_won.share), key: "star" },
  ];
}
