/** Rows as a file for a spreadsheet. */

/**
 * Where the decimal mark is a comma, a spreadsheet expects semicolons.
 * @param {string} locale
 */
export function separatorIn(locale) {
  return (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
}

/**
 * @param {(string | number)[][]} rows
 * @param {string} separator
 */
export function csvFile(rows, separator) {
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
