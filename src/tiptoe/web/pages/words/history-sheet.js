/** A child's term at a glance: a chart with their goal, tables by date, list and word, a page to print and a CSV. */

import { day } from "../../i18n/dates.js";
import { language, t } from "../../i18n/i18n.js";
import { percent } from "../../i18n/numbers.js";
import { groupedBy, progressOf, sharesByDate, towards } from "../../people/progress.js";
import { dateAt, RESULTS } from "../../people/sessions.js";
import { levelOf } from "../../shell/note.js";
import { button, field, select } from "../../ui/controls.js";
import { csvFile } from "../../ui/csv.js";
import { div, el, range } from "../../ui/dom.js";
import { download, slug } from "../../ui/download.js";
import { sentence } from "../../ui/language.js";
import { printOnly } from "../../ui/print-only.js";
import { chart } from "./chart.js";

/** @import { Entry } from "../../people/progress.js" */
/** @import { Goal, Person } from "../../people/records.js" */

const COUNTS = /** @type {const} */ (["tries", ...RESULTS]);
const USUAL_DATES = 3;

/**
 * @param {() => Person} person as they are now
 * @param {Entry[]} entries
 * @param {(goal: Goal | null) => unknown} ongoal
 */
export function historySheet(person, entries, ongoal) {
  const figure = el("figure");
  const show = () => {
    const { goal } = person();
    const caption = el(
      "figcaption",
      {},
      goal && el("strong", {}, verdict(goal, entries), " "),
      t("words.history.chart"),
    );
    figure.replaceChildren(chart(sharesByDate(entries), goal), caption);
  };
  const goal = goalFields(person().goal, (goal) => {
    ongoal(goal);
    show();
  });
  const heading = () => el("h2", {}, sentence("words.history", { name: person().name }));
  if (!entries.length)
    return el("section", { class: "sheet" }, heading(), el("p", {}, t("words.history.none")), goal);

  const tables = div(
    "summaries",
    table(
      "date",
      sorted(entries, ({ date }) => [date]).map(([[date], marks]) => [[day(date)], marks]),
    ),
    table(
      "list",
      sorted(entries, (entry) => [listOf(entry)]),
    ),
    table(
      "word",
      sorted(entries, ({ word }) => [word]),
    ),
  );
  const paper = () =>
    printOnly(
      div("history", heading(), figure.cloneNode(true), tables.cloneNode(true)),
      el("small", {}, t("words.note")),
    );
  const save = () =>
    download(sheetOf(person(), entries), `${slug(person().name) || "practice"}-${dateAt()}.csv`);
  show();
  const ways = div(
    "row",
    button("print", t("words.print"), paper),
    button("download", t("words.download"), save),
  );
  return el("section", { class: "sheet history" }, div("summary-top", heading(), ways), figure, goal, tables);
}

/**
 * @param {Goal | null | undefined} goal
 * @param {(goal: Goal | null) => unknown} onchange
 */
function goalFields(goal, onchange) {
  const change = () => {
    onchange(share.value ? { percent: Number(share.value), dates: Number(dates.value) } : null);
    running.hidden = !share.value;
  };
  /** @type {[string, string][]} */
  const shares = range(11).map((i) => [String(50 + 5 * i), percent(0.5 + i / 20)]);
  const share = select([["", t("words.goal.none")], ...shares], String(goal?.percent ?? ""), change);
  const dates = select(
    range(6).map((i) => [String(i + 1), String(i + 1)]),
    String(goal?.dates ?? USUAL_DATES),
    change,
  );
  const running = field(t("words.goal.dates"), dates);
  running.hidden = !goal;
  return div("tiles", field(t("words.goal"), share), running);
}

/**
 * @param {Goal} goal
 * @param {Entry[]} entries
 */
function verdict(goal, entries) {
  const { running, metOn } = towards(goal, entries);
  const stated = t("words.goal.stated", { percent: percent(goal.percent / 100), count: goal.dates });
  return `${stated} ${metOn ? t("words.goal.met", { date: day(metOn) }) : t("words.goal.so-far", { number: running })}`;
}

/**
 * By date or by the alphabet, so that a word can be found among a year's.
 * @type {typeof groupedBy}
 */
function sorted(entries, groupOf) {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return groupedBy(entries, groupOf).sort(([a], [b]) => compare(a.join("\n"), b.join("\n")));
}

/** @param {Entry} entry */
function listOf({ listName }) {
  return listName || t("words.history.no-list");
}

/**
 * @param {"date" | "list" | "word"} by
 * @param {[string[], Entry[]][]} groups
 */
function table(by, groups) {
  const rows = groups.map(([[name], marks]) => {
    const progress = progressOf(marks);
    const counts = COUNTS.map((count) =>
      el("td", { class: !progress[count] && "none" }, String(progress[count])),
    );
    const share = el("td", {}, progress.share === null ? "–" : percent(progress.share));
    return el("tr", {}, el("th", { scope: "row" }, el("bdi", {}, name)), ...counts, share);
  });
  const headings = [by, ...COUNTS, "percent"].map((key) =>
    el("th", { scope: "col" }, t(`words.column.${key}`)),
  );
  const caption = t(`words.history.by-${by}`);
  return el(
    "div",
    { class: "scrolls", role: "region", "aria-label": caption, tabindex: 0 },
    el(
      "table",
      { class: `summary by-${by}` },
      el("caption", {}, caption),
      el("thead", {}, el("tr", {}, ...headings)),
      el("tbody", {}, ...rows),
    ),
  );
}

/**
 * A row for each date, list, word and level. A new column goes last, where no user's formula points.
 * @param {Person} person
 * @param {Entry[]} entries
 */
function sheetOf({ name }, entries) {
  const headings = "name date list word tries right helped again skipped percent missed level".split(" ");
  const groups = sorted(entries, (entry) => [entry.date, listOf(entry), entry.word, levelOf(entry.inPhrase)]);
  const rows = groups.map(([[date, list, word, level], marks]) => {
    const { tries, right, helped, again, skipped, missed, share } = progressOf(marks);
    return [
      name,
      date,
      list,
      word,
      tries,
      right,
      helped,
      again,
      skipped,
      share === null ? "" : Math.round(100 * share),
      missed,
      level,
    ];
  });
  return csvFile([headings.map((key) => t(`words.column.${key}`)), ...rows]);
}
