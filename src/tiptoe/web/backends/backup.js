/** Save everything and Restore: all that this device keeps, as one file, merged back in without loss. */

import { GAMES } from "../games/rules.js";
import { NAME_LENGTH } from "../rules/limits.js";
import { readEdition } from "../rules/records.js";
import { isTable } from "../rules/typed.js";
import { textOf } from "../ui/files.js";
import { Refusal } from "../ui/refusal.js";
import { keep, keysFrom, recall } from "../ui/storage.js";

/** @import { Database, Row } from "../ui/database.js" */
/** @typedef {{tiptoe: "everything", format: number, values: Record<string, any>, rows: Row[]}} Backup */

const FORMAT = 1;
const MOST_BYTES = 200 * 2 ** 20;

/**
 * What to do when the file and the device have different values under one key, by how the key begins. For
 * any other, such as a setting or a draft, the device's stays. A row of the database needs no entry here.
 * @type {Record<string, (key: string, theirs: any) => boolean>}
 */
const MERGES = { "edition.": keepBothBoards, "table.": keepMerged, "practice.": keepMerged };

/**
 * Values that pages list unasked, by how the key begins. A damaged one would break its page for good.
 * @type {Record<string, (value: any) => boolean>}
 */
const SHAPES = {
  "table.": ({ id, players = [] }) => isText(id) && players.every(isTable),
  "practice.child.": ({ id, name, lists }) => isText(id) && isText(name) && lists.every(isText),
  "practice.list.": ({ id, name, words }) => isText(id) && isText(name) && words.every(isText),
  "tally.": isText,
};

/**
 * @param {Database} database
 * @returns {Promise<{file: Blob, whole: boolean}>}
 */
export async function saveEverything(database) {
  const rows = await database.read([]).catch(() => null);
  const values = Object.fromEntries(keysFrom("").map((key) => [key, recall(key, undefined)]));
  /** @type {Backup} */
  const backup = { tiptoe: "everything", format: FORMAT, values, rows: rows ?? [] };
  return { file: new Blob([JSON.stringify(backup)], { type: "application/json" }), whole: rows !== null };
}

/**
 * Restoring a file twice is the same as once, so one that stopped half way can be tried again.
 * @param {Database} database
 * @param {Blob} file
 */
export async function restore(database, file) {
  const { values, rows } = await readBackup(file);
  try {
    for (const thing of thingsIn(rows)) {
      const [kind, id] = thing[0][0];
      const idHere = await restoreThing(database, thing);
      // A table that has a new id needs its bookmark under that id.
      const note = values[`${kind}.${id}`];
      if (note && idHere !== id) values[`${kind}.${idHere}`] = { ...note, id: idHere, earlier: undefined };
    }
  } catch {
    throw refusal("storage-full");
  }
  const kept = Object.entries(values).map(([key, theirs]) => restoreValue(key, theirs));
  if (kept.includes(false)) throw refusal("storage-full");
}

/**
 * @param {Blob} file
 * @returns {Promise<Backup>}
 */
async function readBackup(file) {
  if (file.size > MOST_BYTES) throw refusal("big-backup");
  const backup = await textOf(file)
    .then(JSON.parse)
    .catch(() => null);
  if (backup?.tiptoe === "everything" && backup.format > FORMAT) throw refusal("newer-backup");
  try {
    const values = Object.entries(backup.values).map(cleanValue);
    const isOurs = backup.tiptoe === "everything" && backup.format === FORMAT && isTable(backup.values);
    if (isOurs && values.every(isSoundValue) && backup.rows.every(isSoundRow))
      return { ...backup, values: Object.fromEntries(values) };
  } catch {
    // Whatever cannot even be looked at is damaged too.
  }
  throw refusal("not-a-backup");
}

/**
 * A board is kept as the editor would keep it, however the file spells it.
 * @param {[string, unknown]} entry
 * @returns {[string, unknown]}
 */
function cleanValue([key, value]) {
  if (!key.startsWith("edition.")) return [key, value];
  const board = readEdition(GAMES, value).asData();
  return [keyOf(board), board];
}

/** @param {[string, unknown]} entry */
function isSoundValue([key, value]) {
  return value !== null && (entryFor(key, SHAPES)?.(value) ?? true);
}

/** @param {Row} row */
function isSoundRow([key, value]) {
  const isPart = (/** @type {unknown} */ part) => isText(part) || Number.isFinite(part);
  return key.length > 1 && key.every(isPart) && value !== undefined && value !== null;
}

/**
 * The rows of one thing, such as a table, have the same first two parts in their keys.
 * @param {Row[]} rows
 */
function thingsIn(rows) {
  /** @type {Map<string, Row[]>} */
  const things = new Map();
  for (const row of rows) {
    const name = JSON.stringify(row[0].slice(0, 2));
    if (!things.get(name)?.push(row)) things.set(name, [row]);
  }
  return things.values();
}

/**
 * Adds the rows that the device lacks. A game that was played on from the same move on two devices is kept
 * beside ours under a new id. Nothing else is, since a child's marks are found only by the child's id.
 * @param {Database} database
 * @param {Row[]} theirs
 * @returns {Promise<string | number>} its id here
 */
async function restoreThing(database, theirs) {
  const [kind, first] = theirs[0][0];
  for (let copy = 1; ; copy += 1) {
    const id = copy === 1 ? first : `${first}_${copy}`;
    const ours = new Map(
      (await database.read([kind, id])).map(([key, value]) => [JSON.stringify(key), value]),
    );
    const rows = new Map(
      theirs.map(([[, , ...rest], value]) => [JSON.stringify([kind, id, ...rest]), value]),
    );
    const differs = [...rows].some(([key, value]) => ours.has(key) && !same(ours.get(key), value));
    if (differs && kind === "table") continue;
    const lacking = [...rows].filter(([key]) => !ours.has(key));
    if (await database.add(lacking.map(([key, value]) => [JSON.parse(key), value]))) return id;
  }
}

/**
 * @param {string} key
 * @param {unknown} theirs
 * @returns {boolean} false if it could not be kept
 */
function restoreValue(key, theirs) {
  const ours = recall(key, undefined);
  // Keeping an equal one again moves it out of the tab's fallback, now that there may be room.
  if (ours === undefined || same(ours, theirs)) return keep(key, ours ?? theirs);
  return entryFor(key, MERGES)?.(key, theirs) ?? true;
}

/** @type {(key: string, theirs: {game: string, name: string}) => boolean} */
function keepBothBoards(_key, theirs) {
  for (let copy = 2; ; copy += 1) {
    const ending = ` (${copy})`;
    const board = {
      ...theirs,
      name: [...theirs.name].slice(0, NAME_LENGTH - ending.length).join("") + ending,
    };
    const key = keyOf(board);
    if (same(recall(key, board), board)) return keep(key, board);
  }
}

/** @type {(key: string, theirs: unknown) => boolean} */
function keepMerged(key, theirs) {
  return keep(key, merged(recall(key, undefined), theirs));
}

/**
 * Ours, with the keys and the words that only theirs has.
 * @param {any} ours
 * @param {any} theirs
 * @returns {any}
 */
function merged(ours, theirs) {
  if (isTable(ours) && isTable(theirs))
    return Object.fromEntries(
      Object.keys({ ...ours, ...theirs }).map((key) => [key, merged(ours[key], theirs[key])]),
    );
  if (!(Array.isArray(ours) && Array.isArray(theirs))) return ours ?? theirs;
  if ([...ours, ...theirs].every((item) => typeof item === "string")) {
    const known = new Set(ours);
    return [...ours, ...theirs.filter((word) => !known.has(word))];
  }
  return Array.from({ length: Math.max(ours.length, theirs.length) }, (_, i) => merged(ours[i], theirs[i]));
}

/**
 * Whatever the order of their keys, which a program that tidies JSON may have changed.
 * @param {any} a
 * @param {any} b
 * @returns {boolean}
 */
function same(a, b) {
  if (isTable(a) && isTable(b)) return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => same(item, b[i]));
  return a === b;
}

/**
 * @template T
 * @param {string} key
 * @param {Record<string, T>} byStart
 */
function entryFor(key, byStart) {
  return Object.entries(byStart).find(([start]) => key.startsWith(start))?.[1];
}

/** @param {Record<string, unknown>} board */
function keyOf({ game, name }) {
  return `edition.${game}.${name}`;
}

/** @param {unknown} value */
function isText(value) {
  return typeof value === "string";
}

/** @param {string} code */
function refusal(code) {
  return new Refusal(422, { detail: code, code });
}
