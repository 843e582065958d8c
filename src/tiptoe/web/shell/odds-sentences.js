/** Length and fairness in plain words, for the odds page and the board editor. */

import { t } from "../i18n/i18n.js";
import { number, withOurDigits } from "../i18n/numbers.js";

/** @import { Answer } from "../backends/odds.js" */

/** @param {Answer} answer */
export function isEndless({ unfinished, games }) {
  return unfinished * 2 >= games;
}

/**
 * How far any share may be from the truth, 19 times in 20, in points out of 100. It is widest for a half.
 * @param {Answer} answer
 */
export function margin({ games }) {
  return number(Math.ceil((10 * 1.96 * 50) / Math.sqrt(games)) / 10, 1);
}

/**
 * Such as "About 5 minutes."
 * @param {Answer} answer
 */
export function lengthVerdict(answer) {
  if (isEndless(answer)) return t("odds.length.endless");
  return t("odds.length.about", { time: duration(answer.minutes.p50, Math.round) });
}

/**
 * Such as "9 games in 10 are over within 9 minutes."
 * @param {Answer} answer
 */
export function lengthDetail({ minutes, unfinished, games }) {
  if (unfinished) return t("odds.length.unfinished", { some: number(unfinished), games: number(games) });
  return t("odds.length.within", { time: duration(minutes.p90, Math.ceil) });
}

/**
 * Such as "Going first helps."
 * @param {Answer} answer
 */
export function fairnessVerdict({ together, fairness: { verdict, best } }) {
  if (together) return t("odds.together.all");
  const laterSeatIsBest = best > 0 && (verdict === "slight" || verdict === "clear");
  return t(`odds.fair.${laterSeatIsBest ? "later" : verdict}`);
}

/**
 * Such as "Out of 100 games, player 1 wins about 29 and player 4 about 21."
 * @param {Answer} answer
 */
export function fairnessDetail({ fairness: { verdict, best, worst }, seats, players, unfinished, games }) {
  if (verdict === "unknown") return t("odds.fair.too-few");
  if (verdict === "even")
    return t("odds.fair.each", { wins: number((100 - (100 * unfinished) / games) / players) });
  const [most, fewest] = [best, worst].map((seat) => number(seats[seat].share * 100));
  return t("odds.fair.gap", { best: best + 1, worst: worst + 1, most, fewest });
}

/**
 * @param {number} minutes
 * @param {(amount: number) => number} round a promise is rounded up, so that it holds
 */
function duration(minutes, round) {
  const [amount, unit] = minutes < 120 ? [Math.max(1, minutes), "minute"] : [minutes / 60, "hour"];
  return round(amount).toLocaleString(withOurDigits(), { style: "unit", unit, unitDisplay: "long" });
}
