/** Reads words that were typed or pasted. It is the small part of word_lists/ that needs no library. */

import { Refusal } from "../../ui/refusal.js";
import { LONGEST_WORD, MOST_WORDS } from "../practice-limits.js";

/** @import { WordList } from "../backend.js" */
/** @typedef {{number: number, text: string, cells: string[]}} Row */

const MARKER = /^(?:[-–—*•·▪◦]\s+|[•▪◦]|\(?(?:\d{1,4}|[a-z])[.)]\s+)/i;
const NUMBERING = /\s+\d{1,4}[.)]\s+/;
const HEADING = /^(?:(?:target |practice )?words?|palabras?|mots?|wort|wörter)$/i;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
/** A spreadsheet quotes a cell that has a line break in it. */
const QUOTED_CELL = /(^|[\t|;,])("(?:[^"]|""){0,200}")(?=[\t|;,]|$)/gm;
const SEPARATORS = ["\t", "|", ";", ","];

/**
 * @param {string} text
 * @param {{column?: string, headings?: string}} where the answer to an earlier question
 * @returns {WordList}
 */
export function readTypedWords(text, where) {
  const lines = text
    .normalize("NFC")
    .replace(INVISIBLE, "")
    .replace(QUOTED_CELL, (_, before, cell) => before + cell.replace(/[\r\n]/g, " "))
    .split(/\r\n?|\n/);
  const separator = separatorOf(lines);
  const rows = lines
    .map((line, index) => ({ number: index + 1, text: line.trim(), cells: cellsOf(line, separator) }))
    .filter(({ cells }) => cells.some(Boolean));
  const titles = rows.filter((row, index) => isTitle(row, index, rows));
  const [headings, cellsIn] = layoutOf(
    rows.filter((row) => !titles.includes(row)),
    where,
  );
  const leftOut = new Set([...titles, ...headings]);
  const words = rows.flatMap((row) =>
    leftOut.has(row)
      ? []
      : cellsIn(row)
          .filter(Boolean)
          .map((word) => checked(word, row)),
  );
  if (!words.length) throw refusal("no-words");
  if (words.length > MOST_WORDS) throw refusal("many-words");
  return { words, left_out: rows.filter((row) => leftOut.has(row)).map((row) => row.text) };
}

/**
 * The one on the most lines, or of those the first.
 * @param {string[]} lines
 */
function separatorOf(lines) {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, ""));
  const counts = SEPARATORS.map((mark) => unquoted.filter((line) => line.includes(mark)).length);
  return SEPARATORS[counts.indexOf(Math.max(...counts))];
}

/**
 * @param {string} line
 * @param {string} separator
 */
function cellsOf(line, separator) {
  const start = line.replace(/^ +/, "");
  // In a bulleted line a comma is part of a phrase, such as "yes, please".
  if (MARKER.test(start)) return start.replace(MARKER, "").split(NUMBERING).map(tidy);
  const cell = new RegExp(` *(?:"((?:[^"]|"")*)" *|([^${separator}]*))([${separator}]|$)`, "g");
  const cells = [];
  for (const [, quoted, bare, end] of line.matchAll(cell)) {
    cells.push(tidy(quoted?.replaceAll('""', '"') ?? bare));
    if (!end) break;
  }
  return cells;
}

/** @type {(row: Row, index: number, rows: Row[]) => boolean} */
function isTitle({ text }, index, rows) {
  if (rows.length === 1) return false;
  const aboveBullets = index === 0 && !MARKER.test(text) && MARKER.test(rows[1].text);
  return aboveBullets || /^#+ |:$/.test(text);
}

/**
 * @param {Row[]} rows
 * @param {{column?: string, headings?: string}} where
 * @returns {[headings: Row[], cellsIn: (row: Row) => string[]]}
 */
function layoutOf(rows, { column, headings }) {
  const skipped = headings === "true" ? rows.slice(0, 1) : [];
  if (column === "all") return [skipped, afterLabel];
  if (column === "lines") return [skipped, wholeLine];
  if (column) return [skipped, ({ cells }) => [cells[Number(column) - 1]]];
  if (rows.length <= 1) return [[], afterLabel];

  const width = (/** @type {Row} */ { cells }) => cells.filter(Boolean).length;
  const isTable = rows.filter(({ cells }) => cells.length > 1).length * 2 > rows.length;
  // A table's headings are its first row with several cells. Anything above that is a title.
  const top = isTable
    ? Math.max(
        0,
        rows.findIndex((row) => width(row) > 1),
      )
    : 0;
  const headed = rows[top].cells.findIndex((cell) => HEADING.test(cell));
  if (!isTable) return [headed < 0 ? [] : [rows[0]], (row) => (width(row) > 1 ? wholeLine(row) : row.cells)];
  if (headed >= 0) return [rows.slice(0, top + 1), ({ cells }) => [cells[headed]]];

  const columns = rows[top].cells.map((_, index) => rows.map(({ cells }) => cells[index]).filter(Boolean));
  const options = columns.flatMap((cells, index) =>
    cells.some((cell) => /\D/.test(cell)) ? [[`${index + 1}`, sample(cells)]] : [],
  );
  if (options.length === 1) return layoutOf(rows, { column: options[0][0] });
  options.push(["all", sample(rows.flatMap(afterLabel))], ["lines", sample(rows.flatMap(wholeLine))]);
  throw refusal("which-column", { options });
}

/** @param {Row} row such as "Week 3: sun, sock" */
function afterLabel({ cells }) {
  return cells.length > 1 ? [cells[0].replace(/^[^:]*: /, ""), ...cells.slice(1)] : cells;
}

/** @param {Row} row */
function wholeLine({ text }) {
  return [tidy(text.replace(MARKER, ""))];
}

/** @param {string} text */
function tidy(text) {
  return text.trim().split(/\s+/).join(" ");
}

/** @param {string[]} words */
function sample(words) {
  return `${words.slice(0, 3).join(", ").slice(0, 60)}…`;
}

/**
 * @param {string} word
 * @param {Row} row
 */
function checked(word, { number }) {
  if ([...word].length > LONGEST_WORD) throw refusal("long-word", { path: [number] });
  if (/[\p{Cc}\ufffd]/u.test(word)) throw refusal("damaged-word", { path: [number] });
  return word;
}

/** @param {string} code The page has a sentence for each. */
function refusal(code, more = {}) {
  return new Refusal(422, { detail: code, code, ...more });
}
