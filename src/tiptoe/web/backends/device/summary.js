/** A table's marks, counted for each child and word, as server/routes/practice.py gives them. */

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
    cell(row.name, separator),
    cell(row.word, separator),
    ...counts.map((mark) => row[mark] ?? 0),
  ]);
  const lines = [["seat", "name", "word", ...counts], ...rows].map((row) => `${row.join(separator)}\r\n`);
  // Excel reads accents rightly only after a byte-order mark.
  return new Blob(["\ufeff", ...lines], { type: "text/csv" });
}

/**
 * Text that cannot start a formula, also in a spreadsheet that splits at the other separator.
 * @param {string} text
 * @param {string} separator
 */
function cell(text, separator) {
  const beforeFormula = new RegExp(`(^|${separator === "," ? ";" : ","})(?=[\\s"]*[=+\\-@＝＋－＠])`, "g");
  const inert = text.replace(beforeFormula, "$1'");
  return inert.includes('"') || inert.includes(separator) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
