/** Who is asleep. It is part of a table's look, and changes no rule. */

import { t } from "../../i18n/i18n.js";

/** @import { Look } from "../../types.js" */
/** @import { Dressing } from "../manifest.js" */

export const SLEEPERS = ["daddy", "mommy", "grandma", "grandpa", "bear"];
/** Each is a base, a shade, a nose, cheeks, hair and eyebrows. The people are drawn in the first. */
export const SKINS = [
  ["#F0B98A", "#D99A6A", "#F29C7C", "#FF9EB0", "#7A4A35", "#5E3730"],
  ["#C98B5A", "#A96F43", "#C4734E", "#E8837F", "#54343A", "#38222B"],
  ["#9A6440", "#7D4C2F", "#96523A", "#C46A5E", "#322C3A", "#211C29"],
];

/**
 * A look that this version does not know gives way to the usual one.
 * @param {Look} look
 */
export function sleeperOf({ sleeper, skin }) {
  const who = SLEEPERS.find((name) => name === sleeper) ?? SLEEPERS[0];
  const tones = SKINS[Number(skin)] ?? SKINS[0];
  return { who, art: `sleeper-${who}`, tint: SKINS[0].map((drawn, i) => [drawn, tones[i]]) };
}

/**
 * The name of a sound in a sleeper's own voice.
 * @param {string} who
 * @param {"snore" | "stir" | "yawn"} sound
 */
export function soundOf(who, sound) {
  return who === SLEEPERS[0] ? sound : `${sound}-${who}`;
}

/** @param {Look} look */
export function valuesOf(look) {
  const { who } = sleeperOf(look);
  return { sleeper: t(`sleeper.${who}`), voice: who };
}

/** @param {Look} look */
export function titleOf(look) {
  return sleeperOf(look).who === SLEEPERS[0] ? t("game.wake-daddy") : t("daddy.title", valuesOf(look));
}

/** @type {Dressing["choices"]} */
export function lookChoices(look) {
  const { who } = sleeperOf(look);
  const skin = SKINS[Number(look.skin)] ? look.skin : "0";
  const sleepers = SLEEPERS.map((sleeper) => ({
    label: t(`sleeper.${sleeper}`),
    look: { sleeper, skin },
    isChosen: sleeper === who,
  }));
  const skins = SKINS.map(([color], i) => ({
    color,
    label: t("daddy.skin", { number: i + 1 }),
    look: { sleeper: who, skin: String(i) },
    isChosen: String(i) === skin,
  }));
  const rows = [{ title: t("daddy.who"), choices: sleepers }];
  return who === "bear" ? rows : [...rows, { title: t("daddy.skins"), choices: skins }];
}
