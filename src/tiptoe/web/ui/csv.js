/** Rows as a file for a spreadsheet. */

/** These write a decimal point, and yet their spreadsheets split at semicolons. */
const SWISS = /-(CH|LI)\b/i;

/**
 * @param {(string | number)[][]} rows
 * @param {string} [locale] the browser's, whose region says what its spreadsheets expect
 */
export function csvFile(rows, locale = navigator.language) {
  const separator = (0.5).toLocaleString(locale).includes(",") || SWISS.test(locale) ? ";" : ",";
  const lines = rows.map(
    (row) => `${row.map((value) => cell(String(value), separator)).join(separator)}\r\n`,
  );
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
