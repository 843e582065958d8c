/** The twin of tables/table.py: one table, as its log has made it. Nothing here waits, stores or decides. */

import { readRecord, recordData } from "../../rules/records.js";
import { Practice } from "./practice.js";

/** @import { Games } from "../../rules/records.js" */
/** @import { Step, Table as TableView } from "../../types.js" */
/** @import { ListsSet, Marked } from "./practice.js" */
/**
 * What is stored: a set-up, which is a record with no moves, and then one log of moves and other changes.
 * @typedef {{format: number, record: any, earlier?: string, carried?: ListsSet}} Setup
 *   Play again names the table before, and carries its lists over.
 * @typedef {{type: "seat", seat: number, robot: boolean}} SeatChanged
 * @typedef {{type: "again", next_table: string}} PlayedAgain
 * @typedef {string | SeatChanged | PlayedAgain | ListsSet | Marked | {type: "undo", id: string}} Entry
 */

export const TABLE_FORMAT = 1;
const MOST_STEPS = 128;

export class Table {
  /** @type {Entry[]} */
  log = [];
  /** @type {string | null} */
  nextTable = null;
  /** How many of its rows, the set-up and then the log, are in the database. */
  stored = 0;
  /** @type {Step[]} */
  #latestSteps = [];
  #turnIsNew;

  /**
   * @param {string} id
   * @param {Setup} setup
   * @param {Games} games
   */
  constructor(id, setup, games) {
    this.id = id;
    this.setup = setup;
    this.game = readRecord(games, setup.record);
    this.players = [...this.game.players];
    this.practice = new Practice(this.players.length);
    if (setup.carried) this.practice.setLists(setup.carried, 0);
    const { rules, state } = this.game;
    this.#turnIsNew = state.next !== rules.dealtStep && state.next !== rules.chosenStep;
  }

  get version() {
    return this.game.moves.length;
  }

  get waitingWord() {
    const seat = this.game.state.turn;
    return this.#turnIsNew && !this.players[seat].robot ? this.practice.waiting(seat, this.version) : null;
  }

  record() {
    return recordData(this.game, this.players);
  }

  /** @returns {Setup} */
  forPlayingAgain() {
    const { practice } = this;
    const carried = practice.withLists(practice.lists, practice.repeats, practice.perTurn);
    const record = { ...this.record(), moves: [] };
    return {
      format: TABLE_FORMAT,
      record,
      earlier: this.id,
      ...(practice.lists.flat().length && { carried }),
    };
  }

  /**
   * Takes in the next entry of the log.
   * @param {Entry} entry
   */
  apply(entry) {
    if (typeof entry === "string") this.#play(entry);
    else if (entry.type === "seat") this.#handOver(entry);
    else if (entry.type === "again") this.nextTable = entry.next_table;
    else if (entry.type === "lists") this.practice.setLists(entry, this.game.state.turn);
    else if (entry.type === "undo") this.practice.undo(entry.id);
    else this.practice.mark(entry);
    this.log.push(entry);
  }

  /**
   * The table as a server would give it to its host.
   * @param {number} [since] adds the steps after this version, unless there are too many to be worth watching
   * @returns {TableView & {tries: number[], last_mark: string | null}}
   */
  view(since) {
    const { edition, state, together, look } = this.game;
    const watchable = since !== undefined && this.version - since <= MOST_STEPS;
    const here = { remote: false, taken: false, connected: true };
    return {
      id: this.id,
      version: this.version,
      revision: this.log.length - this.version,
      game: edition.game,
      edition: edition.asData(),
      together,
      look,
      state: state.asData(),
      players: this.players.map(({ name, look = "", robot = false }) => ({ name, look, robot, ...here })),
      next_table: this.nextTable,
      cheers: [],
      practice: this.waitingWord,
      tries: [...this.practice.tries],
      last_mark: this.practice.lastMark,
      you: { host: true, seats: [] },
      ...(watchable && { steps: this.#latestSteps.filter(({ version }) => version > since) }),
      ...(this.stored <= this.log.length && { unkept: true }),
    };
  }

  /** @param {string} move */
  #play(move) {
    const seat = this.game.state.turn;
    const events = this.game.apply(move);
    if (this.#turnIsNew) this.practice.moveOn(this.players[seat].robot ? null : seat);
    this.#turnIsNew = events.some(({ type }) => type === "turn-began");
    this.#latestSteps.push({ version: this.version, move, events, state: this.game.state.asData() });
    if (this.#latestSteps.length > MOST_STEPS) this.#latestSteps.shift();
  }

  /** @param {SeatChanged} change */
  #handOver({ seat, robot }) {
    const { robot: _was, ...player } = this.players[seat];
    this.players[seat] = robot ? { ...player, robot } : player;
  }
}
