/** Children's names as they are typed, or pasted from a register or a spreadsheet. */

import { NAME_LENGTH } from "../rules/limits.js";
import { cleanName, isSameName } from "./roster.js";

/** @import { Roster } from "./roster.js" */

export const MOST_NAMES = 500;
const BULLET = /^(?:[-–•*·]|\d{1,3}[.)]|\d{1,3}(?= ))\s*/;
const HEADING =
  /^((first|last|full|given|student|pupil|child)(['’]?s)? ?)?(names?|students?|pupils?|children|surname|nombres?|apellidos?|alumnos?|(pré)?noms?|élèves?|(vor|nach)?namen?|kinder):?$/i;

/**
 * A name a line or, on one line, names between commas. So a column of "Diaz, Ana" stays whole.
 * @param {string} text
 * @returns {{names: string[]} | {problem: "none" | "many" | "long" | "columns", line?: string}}
 */
export function readNames(text) {
  const lines = text.split(/[\r\n]+/).filter((line) => /[\p{L}\p{N}]/u.test(line));
  const rows = (lines.length === 1 ? lines[0].split(/[,;\t]/) : lines).map((line) =>
    line.split("\t").map((cell) =>
      cleanName(cell)
        .replace(BULLET, "")
        .replace(/^"(.*)"$|[,;]$/, "$1"),
    ),
  );
  // With headings, the columns of names are known. Without, two columns are a first and a last name.
  const headed = rows.length > 1 ? rows.findIndex((cells) => cells.some((cell) => HEADING.test(cell))) : -1;
  const isName = (/** @type {string} */ cell, /** @type {number} */ column) =>
    headed < 0
      ? /\p{L}/u.test(cell) || (rows.every(({ length }) => length === 1) && cell)
      : HEADING.test(rows[headed][column] ?? "");
  const parts = rows.slice(headed + 1).map((cells) => cells.filter(isName).filter(Boolean));
  const crowded = headed < 0 && parts.find(({ length }) => length > 2);
  if (crowded) return { problem: "columns", line: crowded.join(" ") };
  const names = parts.map((cells) => cells.join(" ")).filter(Boolean);
  const long = names.find((name) => [...name].length > NAME_LENGTH);
  if (long) return { problem: "long", line: long.slice(0, 2 * NAME_LENGTH) };
  if (names.length > MOST_NAMES) return { problem: "many" };
  return names.length ? { names } : { problem: "none" };
}

/**
 * A class may have two Avas, and pasting it twice adds nobody.
 * @param {string[]} names
 * @param {Roster} roster
 * @returns {string[]} those who are not here yet
 */
export function unknownAmong(names, roster) {
  return names.filter((name, i) => {
    const earlier = names.slice(0, i).filter((other) => isSameName(other, name));
    return earlier.length >= roster.named(name).length;
  });
}
