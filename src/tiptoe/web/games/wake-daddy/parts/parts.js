/** This game's spare parts. */

import { t } from "../../../i18n/i18n.js";
import * as limits from "../../../rules/limits.js";
import { picture } from "../../../ui/art.js";
import { numbersWithin } from "../../excerpts.js";
import { COLORS } from "../rules/edition.js";
import { Sleeper } from "../sleeper.js";
import { alarmPart } from "./alarm.js";

/** @import { PartsPlan } from "../../manifest.js" */
/** @import { DaddyEdition } from "../types.js" */

/** @type {PartsPlan["PARTS"]} */
export const PARTS = {
  alarm: { build: alarmPart, likeness: (_, look) => [new Sleeper(look).node, picture("wake-daddy/clock")] },
};

export const SPINNER_SCENERY = {
  room: "bedside",
  window: "wake-daddy/prop-window",
  toy: "wake-daddy/prop-teddy",
};

/** @type {PartsPlan["spun"]} */
export function spun(color) {
  return ["line.daddy.color", { color: t(`color.${color}`) }];
}

/** @param {DaddyEdition} edition */
export function writeExcerpt({ alarm }) {
  return `alarm=${alarm.min_presses}-${alarm.max_presses}`;
}

/** @type {PartsPlan["readExcerpt"]} */
export function readExcerpt(spinner, fields) {
  const alarm = numbersWithin((fields.get("alarm") ?? "").split("-"), 1, limits.MAX_PRESSES);
  if (alarm?.length !== 2 || alarm[0] > alarm[1]) return null;
  const colors = spinner.filter((sector) => sector !== "star");
  return colors.length && colors.every((color) => COLORS.includes(color)) ? { spinner, alarm } : null;
}
