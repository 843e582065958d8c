/** What the odds page shows of this game. */

import { t } from "../../i18n/i18n.js";
import { number, percent } from "../../i18n/numbers.js";
import { badgeOf } from "../../stage/wheel.js";
import { noiseName, noisePicture } from "./mats.js";
import { paintSector } from "./sectors.js";

/** @import { Share, Spread } from "../../backends/odds.js" */
/** @import { DaddyEdition } from "./types.js" */

export const CENTREPIECE = ["bed", "daddy-asleep", "nightcap", "blanket"].map(
  (layer) => `wake-daddy/${layer}`,
);
export const ENDS = ["wake-daddy/child-bed", "wake-daddy/fridge"];

/** @param {DaddyEdition} edition */
export function spaces({ track }) {
  return track.map(({ color, noise }) => ({
    name: [t(`color.${color}`), noise && noiseName(noise)].filter(Boolean).join(", "),
    symbol: noise ? noisePicture(noise) : badgeOf(paintSector, color),
  }));
}

/** @param {{wakes: Spread, star_won: Share}} answer */
export function facts({ wakes, star_won }) {
  return [
    { drawing: "wake-daddy/clock-ringing", value: number(wakes.mean, 1), key: "wakes" },
    { drawing: "wake-daddy/star", value: percent(star_won.share), key: "star" },
  ];
}
