/** What the lab found, as the page's three questions. */

import { t } from "../../i18n/i18n.js";
import { number, percent } from "../../i18n/numbers.js";
import {
  fairnessDetail,
  fairnessVerdict,
  isEndless,
  lengthDetail,
  lengthVerdict,
} from "../../shell/odds-sentences.js";
import { charactersOf, faceOf } from "../../stage/characters.js";
import { picture, SEAT_COLORS } from "../../ui/art.js";
import { field } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { figure, histogram, shareBars, table } from "./charts.js";
import { heatMap } from "./heat-map.js";

/** @import { Answer, Spread } from "../../backends/odds.js" */
/** @import { OddsPlan } from "../../games/manifest.js" */
/** @import { Edition, Look } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */

/**
 * @param {OddsPlan} plan
 * @param {Edition} edition
 * @param {Look} look the one last chosen at set-up
 * @param {Answer} answer
 */
export function findings(plan, edition, look, answer) {
  const landings = div(
    "beside",
    heatMap(plan, edition, look, answer.landings),
    el("ul", { class: "facts" }, ...plan.facts(answer).map(fact)),
  );
  return [
    sheet("length", ...length(answer)),
    answer.helped ? sheet("together", ...help(answer, answer.helped)) : sheet("fair", ...fairness(answer)),
    sheet("land", el("p", {}, t("odds.land.how")), landings),
  ];
}

/**
 * @param {string} name
 * @param {Child[]} content
 */
export function sheet(name, ...content) {
  const heading = el("h2", { id: `about-${name}` }, t(`odds.${name}.title`));
  return el("section", { class: `sheet ${name}`, "aria-labelledby": heading.id }, heading, ...content);
}

/** @param {Answer} answer */
function length(answer) {
  const { minutes, games } = answer;
  const { bars } = minutes;
  const columns = bars.map(({ start, end, count }) => ({ label: number(start) + (end ? "" : "+"), count }));
  const mark = { at: minutes.p50 / bars[1].start, label: t("odds.length.half") };
  const rows = bars.map(({ start, end, count }) => [
    t(end === null ? "odds.from" : "odds.range", { from: number(start), to: number(end ?? 0) }),
    number(count),
    percent(count / games, 1),
  ]);
  const numbers = table(t("odds.length.title"), [t("odds.minutes"), t("odds.games"), t("odds.share")], rows);
  const turns = answer.unfinished ? "" : t("odds.length.turns", { turns: number(answer.turns.p50) });
  return [
    el("p", { class: "verdict" }, lengthVerdict(answer)),
    el("p", {}, `${lengthDetail(answer)} ${turns}`),
    !isEndless(answer) && figure(histogram(columns, mark, t("odds.minutes")), numbers),
    within(answer),
    el("p", { class: "small-print" }, t(`odds.pace.${answer.game}`, answer.pace)),
  ];
}

/**
 * A reader types the minutes that they have, and sees the share of games that fit.
 * @param {Answer} answer
 */
function within({ ends_within, minutes }) {
  const input = el("input", { type: "number", inputmode: "numeric", min: 0, value: Math.ceil(minutes.p50) });
  const share = el("p", { "aria-live": "polite" });
  const show = () => {
    const [, over] = ends_within.filter(([minute]) => minute <= input.valueAsNumber).pop() ?? [0, 0];
    share.textContent = input.value && t("odds.within.share", { share: percent(over, 1) });
  };
  input.addEventListener("input", show);
  show();
  return div("within", field(t("odds.within.ask"), input), share);
}

/**
 * @param {Answer} answer
 * @param {Spread} helped
 */
function help(answer, helped) {
  return [
    el("p", { class: "verdict" }, fairnessVerdict(answer)),
    el("p", {}, t("odds.together.helped", { turns: number(helped.mean, 1) })),
  ];
}

/** @param {Answer} answer */
function fairness(answer) {
  const { seats, wins, players, unfinished, games } = answer;
  const children = charactersOf(seats.map(() => ({ name: "" })));
  const names = seats.map((_, seat) => t("odds.player", { seat: seat + 1 }));
  const bars = seats.map(({ share }, seat) => ({
    name: [faceOf(children[seat]), names[seat]],
    share,
    expected: 1 / players,
    color: SEAT_COLORS[seat][0],
    value: percent(share),
  }));
  const rows = seats.map(({ share, interval: [low, high] }, seat) => [
    names[seat],
    number(wins[seat]),
    percent(share, 1),
    t("odds.range", { from: percent(low, 1), to: percent(high, 1) }),
  ]);
  if (unfinished) rows.push([t("odds.unfinished"), number(unfinished), percent(unfinished / games, 1), ""]);
  const headings = [t("odds.winner"), t("odds.games"), t("odds.share"), t("odds.interval")];
  return [
    el("p", { class: "verdict" }, fairnessVerdict(answer)),
    el("p", {}, fairnessDetail(answer)),
    figure(shareBars(bars, t("odds.fair.share")), table(t("odds.fair.title"), headings, rows)),
    el("p", { class: "small-print" }, t("odds.fair.order")),
  ];
}

/** @param {ReturnType<OddsPlan["facts"]>[number]} fact */
function fact({ drawing, value, key }) {
  return el("li", {}, picture(drawing), el("span", {}, el("strong", {}, value), " ", t(`odds.fact.${key}`)));
}
