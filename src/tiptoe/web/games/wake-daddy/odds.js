/** What the odds page shows of this game. */

import { t } from "../../i18n/i18n.js";
import { number, percent } from "../../i18n/numbers.js";
import { badgeOf } from "../../stage/wheel.js";
import { layOutJourney } from "./journey.js";
import { noiseName, noisePicture, ownNoises } from "./mats.js";
import { paintSector } from "./sectors.js";

/** @import { Share, Spread } from "../../backends/odds.js" */
/** @import { OddsPlan } from "../manifest.js" */
/** @import { DaddyEdition } from "./types.js" */

export const CENTREPIECE = [
  "wake-daddy/bed",
  ...["asleep", "nightcap", "blanket"].map((layer) => `sleeper-daddy/${layer}`),
];
export const ENDS = ["wake-daddy/child-bed", "wake-daddy/fridge"];

/** @param {DaddyEdition} edition */
export function spaces(edition) {
  const own = ownNoises(edition);
  return edition.track.map(({ color, noise }) => ({
    name: [t(`color.${color}`), noise && noiseName(noise)].filter(Boolean).join(", "),
    symbol: noise ? noisePicture(noise, own) : badgeOf(paintSector, color),
  }));
}

/** @type {OddsPlan["map"]} */
export function map(size, count) {
  const { spaces, line, bedroom, beds, fridge } = layOutJourney(size, count, 1);
  return { spaces, line, middle: bedroom, ends: [beds[0], fridge] };
}

/** @param {{wakes: Spread, star_won: Share}} answer */
export function facts({ wakes, star_won }) {
  return [
    { drawing: "wake-daddy/clock-ringing", value: number(wakes.mean, 1), key: "wakes" },
    { drawing: "wake-daddy/star", value: percent(star_won.share), key: "star" },
  ];
}
