/** The marks, in a table for each child with a row for each word. */

import { faceOf, tinted } from "../common/characters.js";
import { div, el } from "../common/dom.js";
import { t } from "../common/words.js";

/** @import { Character } from "../common/characters.js" */
/**
 * @typedef {{seat: number, word: string, right: number, again: number, skipped: number}} Row
 * @typedef {import("./word-lists.js").Lists & {summary: Row[]}} Marks
 */

const MARKS = /** @type {const} */ (["right", "again", "skipped"]);

/**
 * @param {Row[]} summary
 * @param {Character[]} characters
 */
export function summaryOf(summary, characters) {
  if (!summary.length) return el("p", {}, t("words.no-marks"));
  const tables = characters.map((character) => {
    const rows = summary.filter(({ seat }) => seat === character.seat);
    return rows.length > 0 && childsTable(character, rows);
  });
  return div("summaries", ...tables);
}

/**
 * @param {Character} character
 * @param {Row[]} rows
 */
function childsTable(character, rows) {
  const headings = ["word", ...MARKS].map((key) => el("th", { scope: "col" }, t(`words.column.${key}`)));
  const words = rows.map((row) => line(row.word, (mark) => row[mark]));
  const total = line(t("words.total"), (mark) => rows.reduce((sum, row) => sum + row[mark], 0));
  const table = el(
    "table",
    { class: "summary" },
    el("caption", {}, div("", faceOf(character), el("bdi", {}, character.name))),
    el("thead", {}, el("tr", {}, ...headings)),
    el("tbody", {}, ...words),
    el("tfoot", {}, total),
  );
  return tinted(table, character.seat);
}

/**
 * @param {string} heading
 * @param {(mark: (typeof MARKS)[number]) => number} countOf
 */
function line(heading, countOf) {
  const cells = MARKS.map(countOf).map((count) => el("td", { class: !count && "none" }, String(count)));
  return el("tr", {}, el("th", { scope: "row" }, el("bdi", {}, heading)), ...cells);
}
