/** Games from when a table held its own lists and marks. They become people's lists and sessions. */

import { noteVisit, visitTo } from "../backends/my-tables.js";
import { castOf } from "../stage/characters.js";
import { Refusal } from "../ui/refusal.js";
import { listOf, newRecord, same } from "./records.js";
import { dateAt, sessionRow } from "./sessions.js";

/** @import { Backend, OlderLists, OlderMark } from "../backends/backend.js" */
/** @import { Visit } from "../backends/my-tables.js" */
/** @import { Seating } from "../types.js" */
/** @import { Row } from "../ui/transaction.js" */
/** @import { People } from "./people.js" */
/** @import { Roster } from "./roster.js" */
/** @import { Mark } from "./sessions.js" */

const UNSAID = "?unsaid";
const DAY_MS = 86_400_000;

/**
 * Asks once for each game. A server that is away refuses the rest too, which are asked for next time.
 * @param {People} people
 * @param {Backend} backend
 * @param {Visit[]} visits
 */
export async function bringInServedGames(people, backend, visits) {
  for (const { id, token, seen, over } of visits) {
    const handle = backend.table(id, token);
    try {
      const [held, lists] = [await handle.olderMarks?.(), over ? null : await handle.olderLists?.()];
      await bringIn(people, id, held?.marks ?? [], lists ?? null);
    } catch (error) {
      if (!(error instanceof Refusal) || error.passing) throw error;
      // A guest is refused for good. A table that is not on this server may be on another.
      if (error.forbidden && visitTo(id).token) noteVisit(id, { broughtIn: true, seen });
    }
  }
}

/**
 * @param {People} people
 * @param {string} id
 * @param {OlderMark[]} marks
 * @param {OlderLists | null} lists
 */
async function bringIn(people, id, marks, lists) {
  const roster = await people.roster();
  const sessions = await Promise.all(
    [...new Set(marks.map(({ at }) => dayOf(at * 1000)))].map((day) => people.session(day)),
  );
  const owners = new Map(
    sessions.flatMap((session) => session?.marks ?? []).map((mark) => [mark.id, mark.person]),
  );
  await people.change(async ({ values, merger }) => {
    const visit = values.get(`table.${id}`);
    if (!visit?.players || visit.broughtIn) return;
    const { rows, seating } = olderGame(visit, marks, lists, roster, owners);
    for (const row of rows) await merger.take(row);
    const isEmpty = !rows.length && !seating.plan;
    values.set(`table.${id}`, {
      ...visit,
      broughtIn: true,
      ...(!isEmpty && { seating: { ...visit.seating, ...seating } }),
    });
  });
}

/**
 * @param {Visit} visit
 * @param {(OlderMark & {undone?: boolean})[]} marks
 * @param {OlderLists | null} lists null once the game is over
 * @param {Roster} roster
 * @param {Map<string, string>} owners the person of each mark that is in a history already
 * @returns {{rows: Row[], seating: Seating}}
 */
export function olderGame(visit, marks, lists, roster, owners) {
  /** @type {Row[]} */
  const rows = [];
  const { id: table, players = [] } = visit;
  const seats = castOf(players).map((look, seat) => {
    // Not in the page's language, so that every device makes the same person.
    const name = players[seat].name || look[0].toUpperCase() + look.slice(1);
    const theirs = marks.filter((mark) => mark.seat === seat);
    const known =
      theirs.map((mark) => owners.get(markId(table, mark.id))).find(Boolean) ??
      visit.seating?.seats[seat]?.[0] ??
      (players[seat].name ? roster.named(name)[0]?.id : undefined);
    // Marks that were in a history, and are in none now, are those of a child who was erased.
    const isWanted = theirs.length ? !visit.inHistory : Boolean(lists?.lists[seat]?.length);
    if (known || !isWanted || players[seat].robot) return known ? [known] : [];
    const person = newRecord({ id: `${originOf(table)}-${seat}`, name, look, lists: [], made: 0 });
    rows.push([["person", person.id], person]);
    return [person.id];
  });

  const overrides = seats.map(([id], seat) => {
    const parts = (lists?.lists[seat] ?? []).map(partsOf);
    const words = parts.map(({ word }) => word);
    if (!words.length || (id && !roster.resolve(id))) return [];
    const own = roster.listsIn(roster.person(id)?.lists ?? []).flatMap((list) => list.words);
    if (same([...own].sort(), [...words].sort())) return null;
    const pictured = parts.filter(({ picture }) => picture).map(({ word, picture }) => [word, picture]);
    const list = { ...listOf({ words, media: Object.fromEntries(pictured) }), made: 0 };
    rows.push([["list", list.id], list]);
    return [list.id];
  });

  for (const { id, at, seat, word, mark, undone } of marks) {
    const [person] = seats[seat] ?? [];
    if (!person) continue;
    const list = roster.listsIn(roster.person(person)?.lists ?? []).find(({ words }) => words.includes(word));
    const made = olderMark(table, { id, at, word, mark, undone }, person, list?.id ?? "");
    rows.push(sessionRow(dayOf(made.at), { marks: [made], lists: list ? { [list.id]: list.name } : {} }));
  }

  if (!lists || overrides.every((own) => own?.length === 0)) return { rows, seating: { seats } };
  const spoken = lists.lists.flat().some((word) => partsOf(word).picture && !partsOf(word).unsaid);
  const plan = { repeats: lists.repeats, perTurn: lists.per_turn ?? 1, spoken, lists: overrides };
  return { rows, seating: { seats, plan } };
}

/**
 * It is the same mark on every device, and under every copy of its game.
 * @param {string} table
 * @param {Omit<OlderMark, "seat"> & {undone?: boolean}} older
 * @param {string} person
 * @param {string} list
 * @returns {Mark}
 */
export function olderMark(table, { id, at, word, mark, undone }, person, list) {
  const when = { at: Math.round(at * 1000), date: dateAt(at * 1000) };
  return { id: markId(table, id), person, list, word, result: mark, ...when, ...(undone && { undone }) };
}

/**
 * Older marks had no session, so each day is one. Its id must not depend on where the device is.
 * @param {number} at
 */
export function dayOf(at) {
  return `day-${Math.floor(at / DAY_MS)}`;
}

/**
 * @param {string} table
 * @param {string} id
 */
export function markId(table, id) {
  return `${originOf(table)}.${id}`;
}

/** @param {string} table perhaps a copy that Restore made of a game which was played on in two ways */
function originOf(table) {
  return table.replace(/(_\d{1,3})+$/, "");
}

/** @param {OlderLists["lists"][0][0]} entry */
function partsOf(entry) {
  const { word, picture = "" } = typeof entry === "string" ? { word: entry } : entry;
  return { word, picture: picture.replace(UNSAID, ""), unsaid: picture.endsWith(UNSAID) };
}
