/** Save everything and Restore: all that this device keeps, as one file, merged back in without loss. */

import { isOnDevice, myTables, noteVisit, UNKEPT_TABLE, visitTo } from "../backends/my-tables.js";
import { carryOn, spareCopyOf } from "../backends/spare-copy.js";
import { GAMES } from "../games/rules.js";
import { NAME_LENGTH } from "../rules/limits.js";
import { readEdition } from "../rules/records.js";
import { Refusal } from "../ui/refusal.js";
import { recall } from "../ui/storage.js";
import { DraftValues } from "./drafts.js";
import { nameSeats } from "./games.js";
import { FORMAT_KEY, OUTBOX, rosterIn, unlessRefused } from "./people.js";
import { same } from "./records.js";
import { readSaved, writeSaved } from "./saved-file.js";

/** @import { Backend } from "../backends/backend.js" */
/** @import { Row, Transaction } from "../ui/transaction.js" */
/** @import { People } from "./people.js" */

/**
 * What to do when the file and the device have different values under one key, by how the key begins. For
 * any other, such as a setting or a draft, the device's stays.
 * @type {Record<string, (ours: any, theirs: any) => unknown>}
 */
const MERGES = {
  "spare.": (ours, theirs) => (theirs.record?.moves?.length > ours.record?.moves?.length ? theirs : ours),
  "table.": (ours, theirs) => ({
    ...theirs,
    ...ours,
    ...(theirs.seen > ours.seen && { over: theirs.over, seen: theirs.seen }),
  }),
};

/**
 * It refuses if anything cannot be read, rather than leave it out.
 * @param {People} people
 */
export async function saveEverything(people) {
  // A device too full to be upgraded is saved as it is.
  await people.ready().catch(unlessRefused);
  const values = new DraftValues();
  const unkept = [
    ...values.entries(OUTBOX).flatMap(([, rows]) => rows),
    ...values
      .entries(UNKEPT_TABLE)
      .flatMap(([key, { setup, log }]) =>
        [setup, ...log].map((entry, number) => [["table", key.slice(UNKEPT_TABLE.length), number], entry]),
      ),
  ];
  const kept = values.entries("").filter(([key]) => !key.startsWith("unkept.") && key !== FORMAT_KEY);
  /** @param {Transaction} store */
  async function* pages(store) {
    yield* store.pages();
    yield unkept;
  }
  return people.database
    .transact("readonly", (store) => writeSaved(recall(FORMAT_KEY, 1), kept, pages(store)))
    .catch((error) => Promise.reject(new Refusal(422, { detail: String(error), code: "unsaved" })));
}

/**
 * All of the file or, if it is damaged or there is no room, none. Restoring twice is the same as once.
 * @param {People} people
 * @param {Blob} file
 * @param {{mayRevive?: boolean}} [options]
 * @returns {Promise<{leftOut: string[], tables: string[]}>} the names of those who were erased here, and the
 *   ids of the file's games
 */
export async function restore(people, file, options) {
  const saved = await readSaved(file);
  return people.change(async ({ store, values, merger }) => {
    const theirs = new Map(Object.entries(saved.values));
    /** @type {Row[]} */
    let log = [];
    const takeTable = async () => {
      if (log.length) renumberVisit(theirs, String(log[0][0][1]), await restoreTable(store, log));
      log = [];
    };
    for await (const row of saved.rows((promise) => store.outlast(promise))) {
      const [kind, id, number] = row[0];
      if (kind !== "table" || id !== log[0]?.[0][1] || number === 0) await takeTable();
      if (kind === "table") log.push(row);
      else await merger.take(row);
    }
    await takeTable();
    await merger.finish();
    for (const [key, value] of theirs) restoreValue(values, key, value);
    await nameSeats(store, values, await rosterIn(store));
    if (!values.prepare()) throw new Refusal(422, { detail: "local storage is full", code: "storage-full" });
    const tables = [...theirs].flatMap(([key, { id }]) => (key.startsWith("table.") ? [id] : []));
    return { leftOut: [...merger.leftOut.values()], tables };
  }, options);
}

/**
 * Unfinished games from a server that is not behind this site carry on here, if the file had their moves.
 * @param {Backend} backend
 * @param {string[]} tables
 * @returns {Promise<number>} how many could not
 */
export async function bringOver(backend, tables) {
  const served = myTables().filter(({ id, over }) => tables.includes(id) && !isOnDevice(id) && !over);
  const outcomes = served.map(async ({ id, seen }) => {
    const error = await backend
      .table(id)
      .get()
      .then(
        () => null,
        (error) => error,
      );
    if (!error?.gone) return false;
    if (spareCopyOf(id)) await carryOn(backend, id);
    const hasStayed = !visitTo(id).carriedOn;
    if (hasStayed) noteVisit(id, { seen, elsewhere: location.origin });
    return hasStayed;
  });
  return (await Promise.all(outcomes)).filter(Boolean).length;
}

/**
 * Adds the moves that the device lacks. A game that was played on in two ways is kept beside ours.
 * @param {Transaction} store
 * @param {Row[]} theirs
 * @returns {Promise<string>} its id here
 */
async function restoreTable(store, theirs) {
  const first = String(theirs[0][0][1]);
  for (let copy = 1; ; copy += 1) {
    const id = copy === 1 ? first : `${first}_${copy}`;
    const ours = new Map((await store.read(["table", id])).map(([key, entry]) => [key[2], entry]));
    // Their set-ups may differ, by a name that was changed.
    const forks = theirs.some(
      ([[, , number], entry]) => number !== 0 && ours.has(number) && !same(ours.get(number), entry),
    );
    if (forks) continue;
    const lacking = theirs.filter(([key]) => !ours.has(key[2]));
    await Promise.all(lacking.map(([key, entry]) => store.put(["table", id, key[2]], entry)));
    return id;
  }
}

/**
 * @param {Map<string, any>} values the file's
 * @param {string} id
 * @param {string} idHere
 */
function renumberVisit(values, id, idHere) {
  const visit = values.get(`table.${id}`);
  if (!visit || idHere === id) return;
  values.delete(`table.${id}`);
  values.set(`table.${idHere}`, { ...visit, id: idHere, earlier: undefined });
}

/**
 * @param {DraftValues} values
 * @param {string} key
 * @param {any} theirs
 */
function restoreValue(values, key, theirs) {
  if (key.startsWith("edition.")) return restoreBoard(values, readEdition(GAMES, theirs).asData());
  if (key.startsWith("unkept.")) return;
  const ours = values.get(key);
  const merge = Object.entries(MERGES).find(([start]) => key.startsWith(start))?.[1];
  if (ours === undefined) values.set(key, theirs);
  else if (merge) values.set(key, merge(ours, theirs));
}

/**
 * A board is kept as the editor would keep it, and beside any other of its name.
 * @param {DraftValues} values
 * @param {Record<string, any>} theirs
 */
function restoreBoard(values, theirs) {
  for (let copy = 1; ; copy += 1) {
    const ending = copy === 1 ? "" : ` (${copy})`;
    const name = [...theirs.name].slice(0, NAME_LENGTH - ending.length).join("") + ending;
    const [key, board] = [`edition.${theirs.game}.${name}`, { ...theirs, name }];
    if (same(values.get(key) ?? board, board)) return values.set(key, board);
  }
}
