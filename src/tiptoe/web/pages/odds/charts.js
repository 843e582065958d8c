/** Bar charts made of plain elements, so that their words stay readable at any width, and their tables. */

import { t } from "../../i18n/i18n.js";
import { div, el } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */

/**
 * A chart for the eye, over a table that says the same for a screen reader or a close look.
 * @param {Child[]} drawing
 * @param {HTMLElement} numbers
 */
export function figure(drawing, numbers) {
  const chart = el("div", { class: "chart", "aria-hidden": "true" }, ...drawing);
  return el("figure", {}, chart, el("details", {}, el("summary", {}, t("odds.numbers")), numbers));
}

/**
 * @param {string} caption
 * @param {string[]} headings
 * @param {string[][]} rows the first cell of each names it
 */
export function table(caption, headings, rows) {
  /** @param {string[]} cells */
  const row = ([name, ...rest]) =>
    el("tr", {}, el("th", { scope: "row" }, name), ...rest.map((cell) => el("td", {}, cell)));
  return el(
    "table",
    {},
    el("caption", { class: "unseen" }, caption),
    el("thead", {}, el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)))),
    el("tbody", {}, ...rows.map(row)),
  );
}

/**
 * Bars that lie down, each with a dashed mark where it was expected to end.
 * @param {{name: Child[], share: number, expected: number, color: string, value: string}[]} bars
 * @param {string} mark what the dashes mean
 */
export function shareBars(bars, mark) {
  const whole = Math.max(...bars.flatMap((bar) => [bar.share, bar.expected * 1.25]));
  const rows = bars.flatMap(({ name, share, expected, color, value }) => {
    const track = div("share-track", share > 0 && div("share-bar"), div("share-mark"));
    track.style.setProperty("--share", String(share / whole));
    track.style.setProperty("--expected", String(expected / whole));
    track.style.setProperty("--fill", color);
    return [div("share-name", ...name), track, div("share-value", value)];
  });
  return [div("shares", ...rows), div("key", div("share-mark"), mark)];
}

/**
 * Bars that stand up, with a dashed line through them.
 * @param {{label: string, count: number}[]} bars labelled at their left edges
 * @param {{at: number, label: string}} mark `at` is counted in bars
 * @param {string} axis
 */
export function histogram(bars, mark, axis) {
  const tallest = Math.max(...bars.map((bar) => bar.count));
  const longest = Math.max(...bars.map((bar) => bar.label.length));
  const every = [1, 2, 5, 10].find((step) => (bars.length / step) * (longest + 1) <= 30) ?? bars.length;
  const columns = bars.map(({ label, count }, i) => {
    const bar = count / tallest > 0.004 && div("column-bar");
    const column = div("column", bar, i % every === 0 && div("column-label", label));
    column.style.setProperty("--share", String(count / tallest));
    return column;
  });
  const plot = div("columns", ...columns, div("column-mark", el("span", {}, mark.label)));
  plot.style.setProperty("--at", String(mark.at / bars.length));
  return [plot, div("key", axis)];
}
