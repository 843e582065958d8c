/** The marks, in a table for each child with a row for each word. */

import { t } from "../../i18n/i18n.js";
import { faceOf, tinted } from "../../stage/characters.js";
import { div, el } from "../../ui/dom.js";
import { MARK_COLUMNS } from "./progress.js";

/** @import { WordMarks } from "../../backends/backend.js" */
/** @import { Character } from "../../stage/characters.js" */

/**
 * @param {WordMarks[]} summary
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
 * @param {WordMarks[]} rows
 */
function childsTable(character, rows) {
  const headings = ["word", ...MARK_COLUMNS].map((key) =>
    el("th", { scope: "col" }, t(`words.column.${key}`)),
  );
  const words = rows.map((row) => line(row.word, (mark) => row[mark] ?? 0));
  const total = line(t("words.total"), (mark) => rows.reduce((sum, row) => sum + (row[mark] ?? 0), 0));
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
 * @param {(mark: (typeof MARK_COLUMNS)[number]) => number} countOf
 */
function line(heading, countOf) {
  const cells = MARK_COLUMNS.map(countOf).map((count) =>
    el("td", { class: !count && "none" }, String(count)),
  );
  return el("tr", {}, el("th", { scope: "row" }, el("bdi", {}, heading)), ...cells);
}
