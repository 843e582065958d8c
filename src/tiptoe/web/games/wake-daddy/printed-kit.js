/** The kit's words, for a browser to print. printing/wake_daddy has them for the PDF. */

import { folded } from "../../rules/typed.js";
import { ownNoises } from "./own-noises.js";

/** @import { Entry, PrintedKit } from "../manifest.js" */
/** @import { DaddyEdition } from "./types.js" */

/** @type {Entry[]} */
const NOISY_RULES = [
  ["noises/drum", "kit.daddy.noise"],
  ["wake-daddy/clock", "kit.daddy.press"],
  ["wake-daddy/clock-ringing", "kit.daddy.wake"],
];
/** @type {Entry[]} */
const NOISY_PIECES = [
  ["noises/drum", "kit.noises"],
  ["wake-daddy/clock", "kit.alarm"],
];
/** @type {Entry} */
const STAR = ["wake-daddy/star", "kit.daddy.star"];

/**
 * @param {DaddyEdition} edition
 * @returns {PrintedKit}
 */
export function printedKit(edition) {
  const { track, spinner, alarm } = edition;
  const noises = track.flatMap(({ noise }) => noise ?? []);
  return {
    rules: [
      ["wake-daddy/child-bed", noises.length ? "kit.daddy.ready" : "kit.daddy.ready-quiet"],
      ["wake-daddy/mat-green", "kit.daddy.spin"],
      ...(spinner.includes("star") ? [STAR] : []),
      ...(noises.length ? NOISY_RULES : []),
      ["wake-daddy/fridge", "kit.daddy.win"],
    ],
    pieces: noises.length ? NOISY_PIECES : [],
    values: { least: alarm.min_presses, most: alarm.max_presses },
    names: [...ownNoises(edition).keys()].map((own) => noises.find((noise) => folded(noise) === own) ?? own),
  };
}
