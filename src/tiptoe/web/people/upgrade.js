/**
 * From format 1, on the device or in a saved file. There, children and lists were in local storage, a child was
 * known at a table by name, and each mark was both in a history and in its table's log.
 */

import { isOnDevice } from "../backends/my-tables.js";
import { LOOKS } from "../stage/characters.js";
import { LINE_UP, visitOf } from "./games.js";
import { dayOf, markId, olderGame, olderMark } from "./older-games.js";
import { digest, listOf, newRecord, same } from "./records.js";
import { Roster } from "./roster.js";
import { sessionRow } from "./sessions.js";

/** @import { OlderLists, OlderMark } from "../backends/backend.js" */
/** @import { Visit } from "../backends/my-tables.js" */
/** @import { Row } from "../ui/transaction.js" */
/** @import { Change } from "./people.js" */
/** @import { Mark, Session } from "./sessions.js" */

const RETIRED = ["practice.child.", "practice.list.", "unsent-mark."];
/** It stands in a table's log for a list or a mark, so that the moves keep their numbers. */
const MOVED = { type: "moved" };

/** @param {Change} change */
export async function upgradeDevice({ store, values, merger }) {
  const before = Object.fromEntries(values.entries("").filter(([key]) => !key.startsWith("unkept.")));
  const rows = [
    ...(await store.read(["marks"])),
    ...(await store.read(["photo"])),
    ...(await store.read(["table"])),
  ];
  const after = upgraded(before, rows);
  await Promise.all([store.remove(["marks"]), store.remove(["photo"])]);
  const unchanged = new Set(rows);
  for (const row of after.rows) {
    if (row[0][0] !== "table") await merger.take(row);
    else if (!unchanged.has(row)) await store.put(...row);
  }
  for (const key of Object.keys({ ...before, ...after.values }))
    if (!same(before[key], after.values[key])) values.set(key, after.values[key]);
}

/**
 * @param {Record<string, any>} old
 * @param {Row[]} oldRows
 * @returns {{values: Record<string, any>, rows: Row[]}}
 */
export function upgraded(old, oldRows) {
  const values = Object.fromEntries(
    Object.entries(old).filter(([key]) => !RETIRED.some((start) => key.startsWith(start))),
  );
  /** @param {string} start */
  const under = (start) =>
    Object.entries(old).flatMap(([key, value]) => (key.startsWith(start) ? [value] : []));
  /** @param {string} kind */
  const ofKind = (kind) => oldRows.filter(([key]) => key[0] === kind);

  const records = recordsOf(under("practice.child."), under("practice.list."), ofKind("marks"));
  records.push(...planLists(values));
  const { marks, listNames } = histories(ofKind("marks"), new Roster(records));
  const owners = new Map(marks.map(({ id, person }) => [id, person]));

  const logs = logsIn(ofKind("table"));
  for (const [id, [setup]] of logs) values[`table.${id}`] = visitOf(id, setup, values[`table.${id}`]);
  let roster = new Roster(records);
  for (const [key, visit] of /** @type {[string, Visit][]} */ (Object.entries(values))) {
    // One that has a seating was made by this release, while the device was too full to be upgraded.
    if (!key.startsWith("table.") || !visit.players || visit.seating) continue;
    const held = heldBy(logs.get(visit.id) ?? []);
    const unsent = old[`unsent-mark.${visit.id}`];
    const lists = visit.over ? null : (values[`spare.${visit.id}`]?.practice ?? held.lists);
    const game = olderGame(visit, [...held.marks, ...(unsent ? [unsent] : [])], lists, roster, owners);
    const made = game.rows.filter(([[kind]]) => kind !== "session");
    records.push(...made);
    if (made.length) roster = new Roster(records);
    for (const [[kind], session] of game.rows) {
      if (kind !== "session") continue;
      marks.push(...session.marks);
      Object.assign(listNames, session.lists);
    }
    values[key] = { ...visit, seating: game.seating, ...(isOnDevice(visit.id) && { broughtIn: true }) };
  }

  for (const [key, { record }] of Object.entries(values))
    if (key.startsWith("spare.")) values[key] = { record: { ...record, players: undefined } };
  if (values[LINE_UP]) {
    values[LINE_UP] = values[LINE_UP].map((/** @type {any} */ seat) => {
      const [person, namesake] = roster.named(seat.name);
      return person && !namesake ? { ...seat, person: person.id } : seat;
    });
  }
  const photos = ofKind("photo").map(
    ([[, id], photo]) => /** @type {Row} */ ([["medium", `photo:${id}`], photo]),
  );
  const others = oldRows.filter(([[kind]]) => kind !== "marks" && kind !== "photo").map(withoutPractice);
  return {
    values,
    rows: [...records, ...photos, ...placesOf(marks, roster), ...sessionsOf(marks, listNames), ...others],
  };
}

/**
 * @param {{id: string, name: string, look?: string, remote?: boolean, lists: string[]}[]} children
 * @param {{id: string, name: string, words: string[], pictures?: Record<string, string>}[]} lists
 * @param {Row[]} history
 * @returns {Row[]}
 */
function recordsOf(children, lists, history) {
  // A child whom full storage could not keep may still have a history.
  const known = new Set(children.map(({ id }) => id));
  const unnamed = [...new Set(history.map(([key]) => String(key[1])))].filter((id) => !known.has(id));
  const people = [...children, ...unnamed.map((id) => ({ id, name: "?", look: "", lists: [] }))].map(
    (child) => newRecord({ ...child, look: child.look || LOOKS[digest(child.id) % LOOKS.length], made: 0 }),
  );
  return [
    ...people.map((person) => /** @type {Row} */ ([["person", person.id], person])),
    ...lists.map(
      ({ pictures = {}, ...list }) =>
        /** @type {Row} */ ([["list", list.id], newRecord({ ...list, media: pictures, made: 0 })]),
    ),
  ];
}

/**
 * The words that were last typed for a game with no kept lists.
 * @param {Record<string, any>} values which lose them
 * @returns {Row[]}
 */
function planLists(values) {
  if (!values["practice.plan"]) return [];
  const { everyones = [], own = [], pictures = {}, shared: _, ...plan } = values["practice.plan"];
  values["practice.plan"] = plan;
  return [everyones, ...own]
    .filter((words) => words?.length)
    .map((words) => {
      const media = Object.fromEntries(Object.entries(pictures).filter(([word]) => words.includes(word)));
      const list = { ...listOf({ words, media }), made: 0 };
      return [["list", list.id], list];
    });
}

/**
 * A mark could be copied into a namesake's history, or under a second copy of its game. It counts once, for
 * the child in whose lists the word was, or else who has most of that game's marks.
 * @param {Row[]} rows
 * @param {Roster} roster
 */
function histories(rows, roster) {
  const undone = new Set(rows.flatMap(([key]) => (key[4] ? [markId(String(key[2]), String(key[3]))] : [])));
  const noted = rows.filter(([key]) => !key[4]);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const [[, person, table]] of noted)
    counts.set(`${person} ${table}`, (counts.get(`${person} ${table}`) ?? 0) + 1);

  /** @type {Map<string, {mark: Mark, claim: number}>} */
  const best = new Map();
  /** @type {Record<string, string>} */
  const listNames = {};
  for (const [key, { list: name = "", ...entry }] of noted) {
    const [, person, table, id] = key.map(String);
    const lists = [...roster.listsIn(roster.person(person)?.lists ?? []), ...roster.lists].filter(
      (list) => list.name === name,
    );
    const list =
      name &&
      ((lists.find(({ words }) => words.includes(entry.word)) ?? lists[0])?.id ?? `named-${digest(name)}`);
    if (list) listNames[list] = name;
    const mark = olderMark(table, { ...entry, id, undone: undone.has(markId(table, id)) }, person, list);
    const claim = (name ? noted.length : 0) + Number(counts.get(`${person} ${table}`));
    if (claim > (best.get(mark.id)?.claim ?? 0)) best.set(mark.id, { mark, claim });
  }
  return { marks: [...best.values()].map(({ mark }) => mark), listNames };
}

/**
 * @param {Row[]} rows
 * @returns {Map<string, any[]>} each table's set-up, and then its log
 */
function logsIn(rows) {
  const logs = new Map();
  for (const [[, id], entry] of rows) if (!logs.get(id)?.push(entry)) logs.set(id, [entry]);
  return logs;
}

/**
 * @param {any[]} entries
 * @returns {{lists: OlderLists | null, marks: (OlderMark & {undone: boolean})[]}}
 */
function heldBy([setup, ...log]) {
  const ofType = (/** @type {string} */ type) => log.filter((entry) => entry?.type === type);
  const undone = new Set(ofType("undo").map(({ id }) => id));
  const marks = ofType("mark").map(({ id, ...mark }, i) => ({ ...mark, id: id ?? String(i + 1) }));
  return {
    lists: ofType("lists").pop() ?? setup?.carried ?? null,
    marks: marks.map((mark) => ({ ...mark, undone: undone.has(mark.id) })),
  };
}

/**
 * @param {Row} row
 * @returns {Row} the same one, unless it is a table's and held practice
 */
function withoutPractice(row) {
  const [key, entry] = row;
  if (key[0] !== "table") return row;
  if (["lists", "mark", "undo"].includes(entry.type)) return [key, MOVED];
  const { carried, ...setup } = entry;
  return carried ? [key, setup] : row;
}

/**
 * Every game began at the first word. So a child goes on with the words that they have never met.
 * @param {Mark[]} marks
 * @param {Roster} roster
 * @returns {Row[]}
 */
function placesOf(marks, roster) {
  const marked = new Set(marks.map(({ person, list, word }) => `${person} ${list} ${word}`));
  return roster.people.flatMap(({ id, lists }) =>
    roster.listsIn(lists).flatMap((list) => {
      const met = list.words.filter((word) => marked.has(`${id} ${list.id} ${word}`));
      return met.length
        ? [/** @type {Row} */ ([["place", id, list.id], { met, round: 0, used: 0, at: 0 }])]
        : [];
    }),
  );
}

/**
 * @param {Mark[]} marks
 * @param {Record<string, string>} names of their lists
 */
function sessionsOf(marks, names) {
  /** @type {Map<string, [string[], Session]>} */
  const days = new Map();
  for (const mark of marks) {
    const row = days.get(dayOf(mark.at)) ?? sessionRow(dayOf(mark.at), {});
    row[1].marks.push(mark);
    if (mark.list) row[1].lists[mark.list] = names[mark.list];
    days.set(dayOf(mark.at), row);
  }
  return [...days.values()];
}
