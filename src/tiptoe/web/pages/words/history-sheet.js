/** A child's term at a glance: a chart, tables by date, list and word, a page to print and a CSV. */

import { language, t } from "../../i18n/i18n.js";
import { percent } from "../../i18n/numbers.js";
import { button } from "../../ui/controls.js";
import { csvFile, separatorIn } from "../../ui/csv.js";
import { div, el, svg } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { sentence } from "../../ui/language.js";
import { dateLocale } from "./game-label.js";
import { dayOf, MARK_COLUMNS, progressBy } from "./progress.js";

/** @import { Entry } from "../../backends/history.js" */
/** @import { Pupil } from "../../backends/roster.js" */
/** @import { Progress } from "./progress.js" */

const COUNTS = /** @type {const} */ (["tries", ...MARK_COLUMNS]);
/** The chart's own units, and the most dates that are written under it. */
const CHART = { width: 600, height: 150, left: 70, top: 14, dates: 3 };

/**
 * @param {Pupil} pupil
 * @param {Entry[]} entries
 */
export function historySheet(pupil, entries) {
  const heading = el("h2", {}, sentence("words.history", { name: pupil.name }));
  if (!entries.length)
    return el("section", { class: "sheet" }, heading, el("p", {}, t("words.history.none")));
  const days = sortedProgress(entries, (entry) => [dayOf(entry)]);
  const save = () =>
    download(sheetOf(pupil, entries), `practice-${dayOf({ ...entries[0], at: Date.now() / 1000 })}.csv`);
  return el(
    "section",
    { class: "sheet history" },
    heading,
    el("figure", {}, chart(days), el("figcaption", {}, t("words.history.chart"))),
    div(
      "row off-paper",
      button("print", t("words.print"), () => print()),
      button("download", t("words.download"), save),
    ),
    div(
      "summaries",
      table(
        "date",
        days.map(([[day], progress]) => [[dateOf(day)], progress]),
      ),
      table(
        "list",
        sortedProgress(entries, (entry) => [listOf(entry)]),
      ),
      table(
        "word",
        sortedProgress(entries, ({ word }) => [word]),
      ),
    ),
  );
}

/**
 * By date or by the alphabet, so that a word can be found among a year's.
 * @type {typeof progressBy}
 */
function sortedProgress(entries, groupOf) {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return progressBy(entries, groupOf).sort(([a], [b]) => compare(a.join("\n"), b.join("\n")));
}

/** @param {Entry} entry */
function listOf({ list }) {
  return list || t("words.history.no-list");
}

/** @param {string} day */
function dateOf(day) {
  return new Date(`${day}T12:00`).toLocaleDateString(dateLocale(), { dateStyle: "medium" });
}

/**
 * @param {"date" | "list" | "word"} by
 * @param {[string[], Progress][]} groups
 */
function table(by, groups) {
  const columns = [by, "tries", "right", "helped", "percent"];
  const rows = groups.map(([[name], { tries, right, helped, share }]) => {
    const cells = [tries, right, helped, share === null ? "–" : percent(share)].map((value) =>
      el("td", {}, String(value)),
    );
    return el("tr", {}, el("th", { scope: "row" }, el("bdi", {}, name)), ...cells);
  });
  return el(
    "table",
    { class: `summary by-${by}` },
    el("caption", {}, div("", t(`words.history.by-${by}`))),
    el(
      "thead",
      {},
      el("tr", {}, ...columns.map((key) => el("th", { scope: "col" }, t(`words.column.${key}`)))),
    ),
    el("tbody", {}, ...rows),
  );
}

/**
 * The table by date says the same to a screen reader.
 * @param {[string[], Progress][]} days
 */
function chart(days) {
  const { width, height, left, top, dates } = CHART;
  const y = (/** @type {number} */ share) => top + height * (1 - share);
  const tried = days.flatMap(([[day], { share }]) => (share === null ? [] : [{ day, share }]));
  const points = tried.map(({ day, share }, i) => ({
    day,
    x: left + ((width - left) * (i + 0.5)) / tried.length,
    y: y(share),
  }));
  const rules = [0, 0.5, 1].flatMap((share) => [
    svg("path", { d: `M${left} ${y(share)}H${width}` }),
    svg("text", { x: left - 6, y: y(share) + 5, "text-anchor": "end" }, percent(share)),
  ]);
  const every = Math.ceil(points.length / dates);
  const labels = points
    .filter((_, i) => i % every === Math.floor(every / 2))
    .map(({ day, x }) => svg("text", { x, y: y(0) + 24, "text-anchor": "middle" }, dateOf(day)));
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${y(0) + 32}`, "aria-hidden": "true" },
    ...rules,
    ...labels,
    svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    ...points.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 5 })),
  );
}

/**
 * A row for each date, list and word.
 * @param {Pupil} pupil
 * @param {Entry[]} entries
 */
function sheetOf({ name }, entries) {
  const headings = ["name", "date", "list", "word", ...COUNTS, "percent"].map((key) =>
    t(`words.column.${key}`),
  );
  const rows = sortedProgress(entries, (entry) => [dayOf(entry), listOf(entry), entry.word]).map(
    ([group, progress]) => [
      name,
      ...group,
      ...COUNTS.map((count) => progress[count]),
      progress.share === null ? "" : Math.round(100 * progress.share),
    ],
  );
  return csvFile([headings, ...rows], separatorIn(language()));
}
