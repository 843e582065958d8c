/** The twin of tables/table.py: one table, as its log has made it. Nothing here waits, stores or decides. */

import { readRecord, recordData } from "../../rules/records.js";

/** @import { Games } from "../../rules/records.js" */
/** @import { Step, Table as TableView } from "../../types.js" */
/**
 * What is stored: a set-up, which is a record with no moves, and then one log of moves and other changes.
 * @typedef {{format: number, record: any, earlier?: string}} Setup Play again names the table before
 * @typedef {{type: "seat", seat: number, robot: boolean}} SeatChanged
 * @typedef {{type: "again", next_table: string}} PlayedAgain
 * @typedef {string | SeatChanged | PlayedAgain | {type: "moved"}} Entry the last is where a list or a mark once was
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
  }

  get version() {
    return this.game.moves.length;
  }

  record() {
    return recordData(this.game, this.players);
  }

  /** @returns {Setup} */
  forPlayingAgain() {
    return { format: TABLE_FORMAT, record: { ...this.record(), moves: [] }, earlier: this.id };
  }

  /**
   * Takes in the next entry of the log.
   * @param {Entry} entry
   */
  apply(entry) {
    if (typeof entry === "string") this.#play(entry);
    else if (entry.type === "seat") this.#handOver(entry);
    else if (entry.type === "again") this.nextTable = entry.next_table;
    this.log.push(entry);
  }

  /**
   * The table as a server would give it to its host.
   * @param {number} [since] adds the steps after this version, unless there are too many to be worth watching
   * @returns {TableView}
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
      card: null,
      you: { host: true, seats: [] },
      ...(watchable && { steps: this.#latestSteps.filter(({ version }) => version > since) }),
      ...(this.stored <= this.log.length && { unkept: true }),
    };
  }

  /** @param {string} move */
  #play(move) {
    const events = this.game.apply(move);
    this.#latestSteps.push({ version: this.version, move, events, state: this.game.state.asData() });
    if (this.#latestSteps.length > MOST_STEPS) this.#latestSteps.shift();
  }

  /** @param {SeatChanged} change */
  #handOver({ seat, robot }) {
    const { robot: _was, ...player } = this.players[seat];
    this.players[seat] = robot ? { ...player, robot } : player;
  }
}
