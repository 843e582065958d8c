/**
 * The file from Save everything. It is JSON with a row on each line, so that it is written and read a little at
 * a time. One that is laid out in any other way, as the first format was, is read whole.
 */

import { GAMES } from "../games/rules.js";
import { readEdition } from "../rules/records.js";
import { isTable } from "../rules/typed.js";
import { textOf } from "../ui/files.js";
import { Refusal } from "../ui/refusal.js";
import { FORMAT } from "./people.js";
import { RESULTS } from "./sessions.js";
import { upgraded } from "./upgrade.js";

/** @import { Row } from "../ui/transaction.js" */
/** @typedef {<T>(promise: Promise<T>) => Promise<T>} Wait */
/** @typedef {{values: Record<string, any>, rows: (wait: Wait) => AsyncIterable<Row> | Row[]}} Saved */

const SLICE_BYTES = 2 ** 20;
/** Browsers can hold no longer text. */
const MOST_BYTES_READ_WHOLE = 500 * 2 ** 20;
const ROWS = '"rows":[';
const END = "]}";
/** Whatever a row points at comes before it. */
const ORDER = ["list", "person"];

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {any} record */
const isRecord = ({ name, edits, media }) =>
  isText(name) && isTable(edits) && Object.values(media).every(isText);
/** @param {any} keeper */
const isKeeper = ({ look, keepsakes = [], teeth = {}, ...record }) =>
  isRecord(record) && [look, ...keepsakes, ...Object.values(teeth)].every(isText);
/** @type {(isLiving: (record: any) => boolean) => (record: any, id: unknown) => boolean} */
const orGrave = (isLiving) => (record, id) =>
  record.id === id && ("into" in record ? record.into === null || isText(record.into) : isLiving(record));
/** @param {any} mark */
const isMark = ({ id, person, list, word, date, at, result }) =>
  [id, person, list, word].every(isText) &&
  /^\d{4}-\d\d-\d\d$/.test(date) &&
  Number.isFinite(at) &&
  RESULTS.includes(result);
/** @param {any} player */
const isPlayer = (player) => isText(player.name);

/**
 * What pages list unasked, since a damaged one would break its page for good. A check may throw.
 * @type {Record<string, (value: any, id: unknown) => boolean>}
 */
const ROW_SHAPES = {
  person: orGrave((person) => isKeeper(person) && person.lists.every(isText)),
  character: isKeeper,
  voices: isRecord,
  group: orGrave((group) => isRecord(group) && group.members.every(isText)),
  list: orGrave((list) => isRecord(list) && list.words.every(isText) && isText(list.phrase ?? "")),
  medium: (address) => address.startsWith("data:"),
  place: ({ met, round, used, at }) => met.every(isText) && [round, used, at].every(Number.isFinite),
  session: ({ id, marks, remarks, lists }, key) =>
    id === key &&
    marks.every(isMark) &&
    remarks.every((/** @type {any} */ { person, text }) => isText(person) && isText(text)) &&
    Object.values(lists).every(isText),
};

/** @type {Record<string, (value: any) => boolean>} By how the key begins. */
const VALUE_SHAPES = {
  "edition.": (board) => Boolean(readEdition(GAMES, board)),
  "line-up.seats": (seats) => seats.every(isPlayer),
  "table.": ({ id, players = [], seating = { seats: [] } }) =>
    isText(id) &&
    players.every(isPlayer) &&
    seating.seats.every((/** @type {any} */ ids) => ids.every(isText)),
  "tally.": isText,
};

/**
 * @param {number} format
 * @param {[string, unknown][]} values
 * @param {AsyncIterable<Row[]>} pages
 */
export async function writeSaved(format, values, pages) {
  const kept = JSON.stringify(Object.fromEntries(values.filter(isSoundValue)));
  // The browser keeps a blob outside the page's memory.
  const parts = [new Blob([`${heading(format)}\n"values":${kept},\n${ROWS}`])];
  for await (const page of pages) {
    const lines = page.filter(isSoundRow).map((row) => JSON.stringify(row));
    if (lines.length) parts.push(new Blob([parts.length > 1 ? ",\n" : "\n", lines.join(",\n")]));
  }
  return new Blob([...parts, `\n${END}\n`], { type: "application/json" });
}

/**
 * Its rows may still turn out to be damaged, as they are read.
 * @param {Blob} file
 * @returns {Promise<Saved>}
 */
export async function readSaved(file) {
  const start = await file.slice(0, 100).text();
  const saved = await (start.split(/\r?\n/)[0] === heading(FORMAT)
    ? readByLines(file)
    : readWhole(file)
  ).catch(asDamage);
  if (!isTable(saved.values) || !Object.entries(saved.values).every(isSoundValue))
    throw refusal("not-a-backup");
  return saved;
}

/**
 * @param {Blob} file
 * @returns {Promise<Saved>}
 */
async function readByLines(file) {
  const top = [];
  for await (const line of linesOf(file, (promise) => promise)) if (top.push(line) === 3) break;
  if (top[2] !== ROWS) return readWhole(file);
  return {
    values: JSON.parse(top.join("") + END).values,
    async *rows(wait) {
      let number = 0;
      for await (const line of linesOf(file, wait)) {
        if (++number <= top.length || !line) continue;
        if (line === END) return;
        yield checked(() => JSON.parse(line.replace(/,$/, "")));
      }
      throw refusal("not-a-backup"); // It was cut short.
    },
  };
}

/**
 * @param {Blob} file
 * @returns {Promise<Saved>}
 */
async function readWhole(file) {
  if (file.size > MOST_BYTES_READ_WHOLE) throw refusal("big-backup");
  const { tiptoe, format, values, rows } = JSON.parse(await textOf(file));
  if (tiptoe === "everything" && format > FORMAT) throw refusal("newer-backup");
  if (tiptoe !== "everything" || ![1, FORMAT].includes(format) || !isTable(values) || !rows.every(isSoundRow))
    throw refusal("not-a-backup");
  /** @type {{values: Record<string, any>, rows: Row[]}} */
  const saved = format === 1 ? upgraded(values, rows) : { values, rows };
  const rank = (/** @type {Row} */ [[kind]]) => -ORDER.indexOf(String(kind));
  const ordered = saved.rows.map((row) => checked(() => row)).sort((a, b) => rank(a) - rank(b));
  return { values: saved.values, rows: () => ordered };
}

/**
 * @param {Blob} file
 * @param {Wait} wait
 */
async function* linesOf(file, wait) {
  const decoder = new TextDecoder();
  let unended = "";
  for (let at = 0; at < file.size; at += SLICE_BYTES) {
    const bytes = await wait(
      file
        .slice(at, at + SLICE_BYTES)
        .arrayBuffer()
        .catch(asDamage),
    );
    const lines = decoder.decode(bytes, { stream: true }).split("\n");
    lines[0] = unended + lines[0];
    unended = lines.pop() ?? "";
    for (const line of lines) yield line.trim();
  }
  yield unended.trim();
}

/** @param {number} format */
function heading(format) {
  return `{"tiptoe":"everything","format":${format},`;
}

/**
 * @param {() => Row} read
 * @returns {Row}
 */
function checked(read) {
  try {
    const row = read();
    if (isSoundRow(row)) return row;
  } catch {
    // It is not even JSON.
  }
  throw refusal("not-a-backup");
}

/** @param {Row} row */
function isSoundRow(row) {
  return holds(() => {
    const [key, value] = row;
    const isKey = key.length > 1 && key.every((part) => isText(part) || Number.isFinite(part));
    return isKey && value !== undefined && value !== null && (ROW_SHAPES[key[0]]?.(value, key[1]) ?? true);
  });
}

/** @param {[string, unknown]} entry */
function isSoundValue([key, value]) {
  const shapes = Object.entries(VALUE_SHAPES).filter(([start]) => key.startsWith(start));
  return value !== null && holds(() => shapes.every(([, isShaped]) => isShaped(value)));
}

/** @param {() => boolean} check whatever cannot even be looked at is damaged too */
function holds(check) {
  try {
    return check();
  } catch {
    return false;
  }
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function asDamage(error) {
  throw error instanceof Refusal ? error : refusal("not-a-backup");
}

/** @param {string} code */
function refusal(code) {
  return new Refusal(422, { detail: code, code });
}
