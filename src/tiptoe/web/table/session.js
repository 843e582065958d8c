/** One visit to one table: joins the connection to the stage, and keeps the right thing on offer. */

import { castAt, noteVisit, visitTo } from "../backends/my-tables.js";
import { charactersOf } from "../stage/characters.js";
import { Tabletop } from "../stage/tabletop.js";
import { loadArt } from "../ui/art.js";
import { Refusal } from "../ui/refusal.js";
import { afterThisEvent } from "../ui/timers.js";
import { Cheers } from "./cheers.js";
import { tableMenuButton } from "./menu.js";
import { Playback } from "./playback.js";
import { Practising } from "./practising.js";
import { Presence } from "./presence.js";
import { freeSeats, resumeClaim } from "./seating.js";
import { situationOf } from "./situations.js";
import { whereButton } from "./where.js";

/** @import { Connection } from "../backends/backend.js" */
/** @import { Manifest } from "../games/manifest.js" */
/** @import { App } from "../shell/app.js" */
/** @import { Step, Table } from "../types.js" */

/** It fires `settled` whenever the table may have changed. */
export class Session extends EventTarget {
  /** @type {Step[] | null} the deal of a game that nobody has played in, until it has been shown */
  opening = null;
  dealing = false;
  /** Whether this device has asked for a seat, and not yet heard. */
  claiming = false;
  /** What this device is done with: the invitation, a practice word, the ending. */
  dismissed = new Set();
  /** How often a mark has been made or undone here. Each time, the card is drawn afresh. */
  marks = 0;
  #game;
  /** The connections of other players who have moved to this device. */
  #others;
  /** @type {number | null} the version at which this device has asked for a move, and not yet heard */
  #movingFrom = null;
  #free = "";
  #presence = new Presence(this);
  #ended = new AbortController();
  #situation = { key: "", over: new AbortController() };

  /**
   * @param {App} app
   * @param {Table} table
   * @param {string | undefined} token
   * @param {Manifest} game
   * @param {() => void} leave called when the table is gone, or Play again has made the next
   */
  constructor(app, table, token, game, leave) {
    super();
    this.app = app;
    this.#game = game;
    this.leave = leave;
    this.connection = app.backend.table(table.id, token).connect(table, {
      moved: (steps) => this.#moved(steps),
      changed: () => this.settle(),
      poked: (toy) => this.stage.toys.poke(toy),
      gone: leave,
    });
    const listener = { moved: () => {}, changed: () => this.settle(), gone: () => {} };
    this.#others = (visitTo(table.id).otherTokens ?? []).map((other) =>
      app.backend.table(table.id, other).connect({ ...table, you: undefined }, listener),
    );
    for (const other of this.#others) other.refresh();
    this.cheers = new Cheers(this);
    this.stage = this.#buildStage();
    this.playback = new Playback(this.stage, () => this.#rest(), table.steps);
    // Now, since the network may be gone by the party.
    loadArt("keepsakes");
    if (table.steps?.every(({ move }) => move.startsWith("deal:"))) this.opening = table.steps;

    const { signal } = this.#ended;
    addEventListener(
      "visibilitychange",
      () => afterThisEvent(() => document.hidden && this.playback.skip()),
      { signal },
    );
    // Another tab of this browser has taken a seat, or carried on without the server, so this one does too.
    // A tab that was asleep may have missed the event.
    for (const type of ["storage", "visibilitychange"]) {
      addEventListener(type, () => (visitTo(table.id).carriedOn ? this.settle() : this.adoptToken()), {
        signal,
      });
    }
    this.#remember();
    this.practising = new Practising(this, signal);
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

  /** Whether nothing can be done until the server answers. */
  get waiting() {
    return !this.connection.reachable || this.claiming || this.#movingFrom === this.table.version;
  }

  /** @param {number} seat */
  plays(seat) {
    const { host, seats } = this.connection.you;
    return seats.includes(seat) || (host && !this.table.players[seat].taken) || Boolean(this.#otherAt(seat));
  }

  async adoptToken() {
    const { token } = visitTo(this.table.id);
    if (token && token !== this.connection.token) await this.connection.useToken(token);
  }

  /** @param {string} [choice] */
  async move(choice) {
    const { version } = this.table;
    if (this.#movingFrom === version) return;
    this.#movingFrom = version;
    this.settle();
    try {
      const other = this.#otherAt(this.table.state.turn);
      await (other ? this.#moveAs(other, choice) : this.connection.move(choice));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Any other refusal explains itself: the move that won is shown, or the seat's new holder.
      if (error.code === "too-many-moves") this.dismissed.add(`refused ${version}`);
    } finally {
      // The move may have come by socket long ago, and the next be under way.
      if (this.#movingFrom === version) this.#movingFrom = null;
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

  /** Looks at how things stand, and changes what is on offer only if that is different. */
  settle() {
    if (this.#ended.signal.aborted) return;
    this.#showSeats();
    this.practising.update();
    this.dispatchEvent(new Event("settled"));
    const { key, begin } = situationOf(this);
    if (key === this.#situation.key) return;
    this.#situation.over.abort();
    this.#situation = { key, over: new AbortController() };
    if (!this.waiting) this.#remember();
    begin?.(this, this.#situation.over.signal);
  }

  async close() {
    this.#ended.abort();
    this.app.speaker.setScene({});
    this.#situation.over.abort();
    for (const connection of [this.connection, ...this.#others]) connection.close();
    await this.playback.stop();
  }

  /** @param {number} seat */
  #otherAt(seat) {
    return this.#others.find(({ you }) => you.seats.includes(seat));
  }

  /**
   * @param {Connection} other
   * @param {string} [choice]
   */
  async #moveAs(other, choice) {
    const { version } = this.table;
    await other.refresh();
    if (other.table.version === version) await other.move(choice);
    await this.connection.refresh();
  }

  /** @param {Step[] | null} steps */
  #moved(steps) {
    this.opening = null;
    this.practising.saw(steps ?? []);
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
    const { id, game, look, players, state } = this.table;
    const { token, carriedOn } = visitTo(id);
    const over = state.next === null;
    // A table that has just been deleted has no token here, and its names must not be written back.
    if (token && !carriedOn) {
      if (this.seated) noteVisit(id, { game, look, players: castAt(id, players), over });
      // Someone who has lost their seat has still seen the ending, and is not to be shown it again.
      else if (over) noteVisit(id, { over });
    }
    this.stage.wakeLock.hold(state.next !== null);
  }

  /** The players, as the people whom this device knows them to be. */
  get #cast() {
    const { id, players } = this.table;
    const { seats = [], teams } = visitTo(id).seating ?? {};
    return castAt(id, players).map((player, seat) => {
      const person = teams ? undefined : seats[seat]?.[0];
      return { ...player, person, photo: this.app.family.photos.get(person ?? "") };
    });
  }

  #showSeats() {
    const { players } = this.table;
    const recast = JSON.stringify(charactersOf(this.#cast)) !== JSON.stringify(this.stage.characters);
    if (recast && !this.playback.busy) {
      this.stage.dispose();
      this.stage = this.playback.stage = this.#buildStage();
      this.#situation.key = "";
    }
    // Someone who chose to watch is asked again when other seats come free.
    const free = String(freeSeats(this.table));
    if (free !== this.#free) this.dismissed.delete("seats");
    this.#free = free;
    const shared = players.some(({ remote }) => remote);
    this.#presence.show(shared);
    this.cheers.show(shared);
    this.app.speaker.setScene({
      night: this.table.state.next ? this.stage.view.night : null,
      isOnCall: shared,
    });
  }

  /**
   * Each device tells only its own players' turns, so that none talks over a call. Robots are the host's.
   * @param {number} seat
   */
  #narrates(seat) {
    return this.table.players[seat].robot ? this.connection.you.host : this.plays(seat);
  }

  #buildStage() {
    const stage = new Tabletop(this.app, this.#game, {
      ...this.table,
      players: this.#cast,
    });
    stage.narrates = (seat) => this.#narrates(seat);
    stage.treats = visitTo(this.table.id).treats ?? {};
    stage.ontreat = () => noteVisit(this.table.id, { treats: stage.treats });
    stage.toys.onpoke = (toy) => this.connection.poke(toy);
    stage.right.append(whereButton(this), this.cheers.node, tableMenuButton(this));
    stage.show(this.table.state);
    stage.view.recall(this.table.steps ?? []);
    return stage;
  }
}
