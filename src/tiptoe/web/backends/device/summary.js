/** A table's marks, counted for each child and word, as server/routes/practice.py gives them. */

import { csvFile } from "../../ui/csv.js";

/** @import { WordMarks } from "../backend.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function summaryOf({ practice, players }) {
  /** @type {Map<string, WordMarks & {name: string}>} */
  const rows = new Map();
  for (const { seat, word, mark } of practice.marks.values()) {
    const row = rows.get(`${seat} ${word}`) ?? {
      seat,
      name: players[seat].name,
      word,
      right: 0,
      again: 0,
      skipped: 0,
    };
    rows.set(`${seat} ${word}`, { ...row, [mark]: (row[mark] ?? 0) + 1 });
  }
  return [...rows.values()].sort((a, b) => a.seat - b.seat);
}

/**
 * @param {Table} table
 * @param {string} separator
 */
export function sheetOf(table, separator) {
  const summary = summaryOf(table);
  const counts = /** @type {const} */ (["right", "again", "skipped", "helped"]).filter(
    (mark) => mark !== "helped" || summary.some((row) => row.helped),
  );
  const rows = summary.map((row) => [
    row.seat + 1,
    row.name,
    row.word,
    ...counts.map((mark) => row[mark] ?? 0),
  ]);
  return csvFile([["seat", "name", "word", ...counts], ...rows], separator);
}
