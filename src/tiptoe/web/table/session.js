/** One visit to one table: joins the connection to the stage, and keeps the right thing on offer. */

import { ApiError, insist, url } from "../common/api.js";
import { loadArt } from "../common/art.js";
import { charactersOf } from "../common/characters.js";
import { closeDialogs } from "../common/dialog.js";
import { forgetVisit, noteVisit, visitTo } from "../common/my-tables.js";
import { setAddress } from "../common/storage.js";
import { loadWords } from "../common/words.js";
import { Cheers } from "./cheers.js";
import { Connection } from "./connection.js";
import { withdraw } from "./glow.js";
import { tableMenuButton } from "./menu.js";
import { showGone, soundNotice } from "./notices.js";
import { Playback } from "./playback.js";
import { resumeClaim } from "./seating.js";
import { situationOf } from "./situations.js";
import { loadStage, Stage } from "./stage.js";
import { stayAwake } from "./wakefulness.js";
import { whereButton } from "./where.js";

/** @import { Step, Table } from "../common/types.js" */
/** @import { GameModule } from "../games/registry.js" */

/** @type {Session | undefined} */
let current;

/**
 * Shows a table in this page. Staying in one page keeps the sound unlocked from game to game.
 * @param {string} id
 * @param {"replaceState" | "pushState"} [how]
 */
export async function openTable(id, how) {
  const { token } = visitTo(id);
  await Promise.all([current?.close(), loadWords(), loadArt("icons")]);
  closeDialogs();
  setAddress(url(`t/${id}`), how);
  try {
    const table = await insist(`api/tables/${id}?since=0`, { token });
    current = new Session(table, token, await loadStage(table.game));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 404) forgetVisit(id);
    showGone();
  }
}

export class Session {
  /** @type {Step[] | null} the deal of a game that nobody has played in, until it has been shown */
  opening = null;
  dealing = false;
  moving = false;
  /** What this device has waved past: the invitation, a practice word. */
  dismissed = new Set();
  /** How often each prompt has been given, so that the first few can teach. */
  prompted = new Map();
  #game;
  #ended = new AbortController();
  #situation = { key: "", over: new AbortController() };

  /**
   * @param {Table} table
   * @param {string | undefined} token
   * @param {GameModule} game
   */
  constructor(table, token, game) {
    this.#game = game;
    this.connection = new Connection(table, token, {
      moved: (steps) => this.#moved(steps),
      changed: () => this.settle(),
      gone: () => openTable(table.id),
    });
    this.cheers = new Cheers(this);
    this.stage = this.#buildStage();
    this.playback = new Playback(this.stage, () => this.#rest());
    if (table.steps?.every(({ move }) => move.startsWith("deal:"))) this.opening = table.steps;

    const { signal } = this.#ended;
    addEventListener("visibilitychange", () => document.hidden && this.playback.skip(), { signal });
    // Another tab of this browser has taken a seat. It is the same person, so this tab sits there too.
    addEventListener("storage", () => this.adoptToken(), { signal });
    resumeClaim(this);
    this.settle();
  }

  get table() {
    return this.connection.table;
  }

  /** Whether this device is the host or has a seat. */
  get seated() {
    return this.connection.you.host || this.connection.you.seats.length > 0;
  }

  /** @param {number} seat */
  plays(seat) {
    const { host, seats } = this.connection.you;
    return seats.includes(seat) || (host && !this.table.players[seat].taken);
  }

  async adoptToken() {
    const { token } = visitTo(this.table.id);
    if (token && token !== this.connection.token) await this.connection.useToken(token);
  }

  /** @param {string} [choice] */
  async move(choice) {
    if (this.moving) return;
    this.moving = true;
    this.settle();
    try {
      await this.connection.move(choice);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // The seat has been taken back, or the table is full of moves.
      if (error.status > 403) this.dismissed.add(`refused ${this.table.version}`);
    } finally {
      this.moving = false;
      this.settle();
    }
  }

  /** @param {string} what */
  dismiss(what) {
    this.dismissed.add(what);
    this.settle();
  }

  showOpening() {
    const deal = this.opening ?? [];
    this.opening = null;
    this.dealing = true;
    this.playback.addOpening(deal);
  }

  /** Carries this device, with its seat, to the table that Play again made. */
  followOn() {
    const { id, next_table } = this.table;
    if (!next_table) return;
    const { token, claim } = visitTo(id);
    if (!visitTo(next_table).token) noteVisit(next_table, { token, claim });
    noteVisit(id, { over: true });
    openTable(next_table);
  }

  /** Looks at how things stand, and changes what is on offer only if that is different. */
  settle() {
    if (this.#ended.signal.aborted) return;
    this.#showSeats();
    const { key, begin } = situationOf(this);
    if (key === this.#situation.key) return;
    this.#endSituation();
    this.#situation = { key, over: new AbortController() };
    this.#remember();
    begin?.(this, this.#situation.over.signal);
  }

  async close() {
    this.#ended.abort();
    this.#endSituation();
    this.connection.close();
    stayAwake(false);
    await this.playback.stop();
  }

  #endSituation() {
    this.#situation.over.abort();
    withdraw();
  }

  /** @param {Step[] | null} steps */
  #moved(steps) {
    this.opening = null;
    if (this.dealing) this.playback.skip();
    if (steps) this.playback.add(steps);
    else this.playback.jumpTo(this.table.state);
    this.settle();
  }

  #rest() {
    this.dealing = false;
    this.settle();
  }

  #remember() {
    const { id, game, players, state } = this.table;
    if (this.seated) noteVisit(id, { game, players, over: state.next === null });
    stayAwake(state.next !== null);
  }

  #showSeats() {
    const { players } = this.table;
    const recast = JSON.stringify(charactersOf(players)) !== JSON.stringify(this.stage.characters);
    if (recast && !this.playback.busy) {
      this.stage = this.playback.stage = this.#buildStage();
      this.#situation.key = "";
    }
    const shared = players.some(({ remote }) => remote);
    for (const [seat, corner] of this.stage.corners.entries()) corner.showPresence(players[seat], shared);
    this.cheers.show(shared);
  }

  #buildStage() {
    const stage = new Stage(this.#game, this.table.edition, this.table.players);
    stage.left.append(soundNotice());
    stage.right.append(whereButton(this), this.cheers.node, tableMenuButton(this));
    stage.show(this.table.state);
    return stage;
  }
}
