/** One game as its host's device sees it: who is up, which word waits, and the marks. The rules see none of it. */

import { noteVisit, visitTo } from "../backends/my-tables.js";
import { newId } from "../ui/storage.js";
import { nextWord, placesAfter } from "./places.js";
import { pictureIn } from "./records.js";
import { Roster } from "./roster.js";
import { dateAt, sessionRow } from "./sessions.js";

/** @import { Card, Seating, Turn } from "../types.js" */
/** @import { Row } from "../ui/transaction.js" */
/** @import { People } from "./people.js" */
/** @import { Place } from "./places.js" */
/** @import { List } from "./records.js" */
/** @import { Mark, Result } from "./sessions.js" */
/** @typedef {{session: string, mark: Mark, turn: Turn, places: Row[]}} Undoing */

/** Whose place it is, when a list is played by a seat with no person. */
const NOBODY = "";

export class Practice {
  roster = new Roster([]);
  #people;
  #table;
  /** @type {Map<string, Place>} by the row's key */
  #places = new Map();
  /** @type {Undoing[]} */
  #undoings = [];

  /**
   * @param {People} people
   * @param {string} table
   */
  constructor(people, table) {
    this.#people = people;
    this.#table = table;
  }

  /** @returns {Seating} */
  get seating() {
    return visitTo(this.#table).seating ?? { seats: [] };
  }

  /** Whether anything comes before a turn. */
  get isOn() {
    const { plan, teams } = this.seating;
    return Boolean(plan || teams);
  }

  get canUndo() {
    return this.#undoings.length > 0;
  }

  /** The children of a class who are here, and have not had a go. */
  get stillToGo() {
    const { seats, teams } = this.seating;
    const left = (teams ? seats.flat() : []).filter(
      (id) => !teams?.gone.includes(id) && !teams?.absent.includes(id),
    );
    return this.roster.peopleIn(left);
  }

  async load() {
    const [roster, places] = await Promise.all([this.#people.roster(), this.#people.places()]);
    this.roster = roster;
    for (const [key, place] of places) {
      const known = this.#places.get(String(key));
      if (!known || known.at < place.at) this.#places.set(String(key), place);
    }
  }

  /** @param {Partial<Seating>} changes */
  change(changes) {
    noteVisit(this.#table, { seating: { ...this.seating, ...changes } });
  }

  /**
   * Keeps up with the game.
   * @param {number} version
   * @param {number | null} seat whose turn begins at that version, unless it is a robot's or is under way
   */
  follow(version, seat) {
    const turn = this.#turn;
    if (turn?.version === version && turn.seat === seat) return;
    if (turn && turn.version < version) this.#endTurn(turn);
    const begun = seat === null ? undefined : { table: this.#table, version, seat, said: 0, passed: [] };
    if (turn || begun) this.change({ turn: begun });
  }

  /** Whose go it is. In a team, that is the first who is here. */
  get up() {
    const { seats, teams } = this.seating;
    const here = (seats[this.#turn?.seat ?? -1] ?? []).filter((id) => !teams?.absent.includes(id));
    return this.roster.peopleIn(here).shift();
  }

  /** @returns {Card | null} */
  get card() {
    const waiting = this.#waiting();
    if (!waiting) return null;
    const { turn, plan, of, entry } = waiting;
    const { word, list } = entry;
    const { repeats, spoken } = plan;
    const counts = { said: Math.min(turn.said, repeats - 1), repeats, nth: turn.passed.length, of };
    return {
      version: turn.version,
      word,
      phrase: list.phrase ?? "",
      picture: pictureIn(list, word),
      spoken,
      ...counts,
    };
  }

  /** @param {Result} result */
  mark(result) {
    const waiting = this.#waiting();
    const person = this.up;
    if (!waiting || !person) return;
    const { turn, plan, lists, entry } = waiting;
    const { word, list } = entry;
    const session = this.#session();
    // Marks keep their order even within a millisecond.
    const at = Math.max(Date.now(), (this.#undoings[this.#undoings.length - 1]?.mark.at ?? 0) + 1);
    /** @type {Mark} */
    const mark = { id: newId(), person: person.id, list: list.id, word, result, at, date: dateAt() };
    if (list.phrase) mark.inPhrase = true;
    this.#undoings.push({ session, mark, turn, places: this.#placeRows(lists) });

    const said = turn.said + Number(result !== "again");
    const isDone = said >= plan.repeats || result === "missed" || result === "skipped";
    if (!isDone) this.change({ turn: { ...turn, said } });
    const row = sessionRow(session, { marks: [mark], lists: { [list.id]: list.name } });
    this.#people.keep(row, ...(isDone ? this.#pass() : []));
  }

  /** Leaves the word unmarked. */
  goOn() {
    const rows = this.#pass();
    if (rows.length) this.#people.keep(...rows);
  }

  /** The word comes back if its turn has not begun. */
  undo() {
    const undoing = this.#undoings.pop();
    if (!undoing) return;
    const { session, mark, turn, places } = undoing;
    const comesBack = turn.version === this.#turn?.version && mark.person === this.up?.id;
    if (comesBack) this.change({ turn });
    const row = sessionRow(session, { marks: [{ ...mark, undone: true }] });
    this.#people.keep(row, ...(comesBack ? this.#noted(places) : []));
  }

  /** The child who is up is not here today. */
  leaveOut() {
    const [{ teams }, turn, person] = [this.seating, this.#turn, this.up];
    if (!teams || !turn || !person) return;
    this.change({ turn: { ...turn, said: 0, passed: [] } });
    this.setHere(person.id, false);
  }

  /**
   * @param {string} person
   * @param {boolean} isHere
   */
  setHere(person, isHere) {
    const { seats, teams } = this.seating;
    if (!teams) return;
    const ids = seats.flat().filter((id) => this.roster.resolve(id) === person);
    const others = teams.absent.filter((id) => !ids.includes(id));
    this.change({ teams: { ...teams, absent: isHere ? others : [...others, ...ids] } });
  }

  /** @returns {string | undefined} its id, if anything was marked */
  endSession() {
    const { session } = this.seating;
    if (session) this.change({ session: undefined });
    return session?.id;
  }

  get #turn() {
    const { turn } = this.seating;
    return turn?.table === this.#table ? turn : undefined;
  }

  /** A game that is carried on the next day is a new session. */
  #session() {
    const { session } = this.seating;
    if (session?.date === dateAt()) return session.id;
    const id = newId();
    this.change({ session: { id, date: dateAt() } });
    return id;
  }

  #waiting() {
    const [{ plan }, turn] = [this.seating, this.#turn];
    if (!plan || !turn) return null;
    const lists = this.roster.listsIn(plan.lists?.[turn.seat] ?? this.up?.lists ?? []);
    const of = Math.min(plan.perTurn, new Set(lists.flatMap(({ words }) => words)).size);
    const places = this.#placeRows(lists).map(([, place]) => place);
    const entry = turn.passed.length < of && nextWord(lists, places, turn.passed);
    return entry ? { turn, plan, lists, places, of, entry } : null;
  }

  /** Counts the word that waits as met, and gives the rows to keep. */
  #pass() {
    const waiting = this.#waiting();
    if (!waiting) return [];
    const { turn, lists, places, entry } = waiting;
    const after = placesAfter(lists, places, entry);
    this.change({ turn: { ...turn, said: 0, passed: [...turn.passed, entry.word] } });
    return this.#noted(this.#placeRows(lists).map(([key], i) => [key, after[i]]));
  }

  /** @param {Turn} turn whose first move has been made */
  #endTurn({ seat }) {
    this.goOn(); // A far-away child may play on past a word.
    const [{ seats, teams }, person] = [this.seating, this.up];
    if (!teams || !person) return;
    const went = seats[seat].filter((id) => this.roster.resolve(id) === person.id);
    const line = [...seats[seat].filter((id) => !went.includes(id)), ...went];
    this.change({
      seats: seats.map((team, number) => (number === seat ? line : team)),
      teams: { ...teams, gone: [...new Set([...teams.gone, ...went])] },
    });
  }

  /**
   * @param {List[]} lists
   * @returns {Row[]} with no value for a list that has not been begun
   */
  #placeRows(lists) {
    const person = this.up?.id ?? NOBODY;
    return lists.map(({ id }) => [["place", person, id], this.#places.get(String(["place", person, id]))]);
  }

  /**
   * @param {Row[]} rows
   * @returns {Row[]} stamped as the latest
   */
  #noted(rows) {
    return rows.map(([key, { met = [], round = 0, used = 0 } = {}]) => {
      const at = Math.max(Date.now(), (this.#places.get(String(key))?.at ?? 0) + 1);
      this.#places.set(String(key), { met, round, used, at });
      return [key, { met, round, used, at }];
    });
  }
}
