/** What a family can record for this game. */

import { t } from "../../i18n/i18n.js";
import { noiseName, noiseSound } from "./mats.js";
import { SLEEPERS, sleeperOf, soundOf } from "./sleepers.js";

/** @import { VoicesPlan } from "../manifest.js" */

/** What to say, and the lines that it stands for. */
const LINES = {
  "family.line.find": ["find"],
  "line.daddy.star": ["star"],
  "line.daddy.own-card.3": ["own-card", "spare-card", "quiet"],
  "family.line.noise": ["noise"],
  "line.daddy.press.2": ["press", "more"],
  "line.daddy.slept.2": ["slept"],
  "line.daddy.woke.3": ["woke", "woke-gently"],
  "line.daddy.tuck-in.2": ["tuck-in"],
  "line.daddy.to-bed": ["to-bed"],
  "line.daddy.snack": ["snack"],
};

export function lines() {
  return Object.entries(LINES).map(([key, lines]) => ({
    text: t(key),
    lines: lines.map((line) => `line.daddy.${line}`),
  }));
}

/** @type {NonNullable<VoicesPlan["cast"]>} */
export function cast(look) {
  const choices = SLEEPERS.map((id) => ({
    id,
    label: t(`sleeper.${id}`),
    parts: [
      { text: t("family.snore"), sound: soundOf(id, "snore") },
      { text: t("line.daddy.woke.3"), lines: ["line.daddy.woke", "line.daddy.woke-gently"], variant: id },
      { text: t("family.goodnight"), lines: ["line.goodnight"], variant: id },
    ],
  }));
  return { title: t("daddy.who"), choices, chosen: sleeperOf(look).who };
}

/** @type {NonNullable<VoicesPlan["ownSounds"]>} */
export function ownSounds({ track }) {
  /** @type {string[]} */
  const noises = track.flatMap((/** @type {{noise?: string}} */ { noise }) => noise ?? []);
  return noises.map((noise) => ({ text: noiseName(noise), sound: noiseSound(noise) }));
}
