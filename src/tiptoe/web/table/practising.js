/** Keeps the host's practice in step with the table, and shows its card to the other devices. */

import { isShipped } from "../people/media.js";
import { unlessRefused } from "../people/people.js";
import { Practice } from "../people/practice.js";
import { every } from "../ui/timers.js";

/** @import { Card, Step } from "../types.js" */
/** @import { Session } from "./session.js" */

/** A server forgets the card when it restarts, or when the host has long been silent. */
const REPEAT_MS = 3000;

export class Practising {
  /** Whether the people or their lists cannot be read. The game then goes on without them. */
  isUnreadable = false;
  #session;
  #isLoaded = false;
  #isLoading = false;
  /** @type {Step | undefined} the latest that is known, which says whether a turn has just begun */
  #step;
  #isFetching = false;
  #isSending = false;
  #sent = "null";

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    const { app, table } = session;
    this.#session = session;
    this.practice = new Practice(app.people, table.id);
    this.saw(table.steps ?? []);
    // A list may have been changed in another tab, or an older game's words have just come from its server.
    addEventListener("visibilitychange", () => document.hidden || this.reload(), { signal });
    app.people.catchUp(app.backend).then((any) => (any && !signal.aborted ? this.reload() : undefined));
    app.people.addEventListener("change", () => session.settle(), { signal });
    every(REPEAT_MS, signal, () => {
      app.people.flush();
      if (this.isUnreadable) this.reload();
      this.#send(true);
    });
  }

  /** Whether this device runs practice or a class at this table. */
  get isHere() {
    return this.#session.connection.you.host && this.practice.isOn && !this.isUnreadable;
  }

  /** Whether it is too soon to say what comes before this turn. */
  get isBusy() {
    return this.isHere && !(this.#isLoaded && this.#knowsStep);
  }

  /** @returns {Card | null} */
  get card() {
    if (this.isHere) return this.isBusy ? null : this.practice.card;
    const { card, version } = this.#session.table;
    return card?.version === version && this.#sent === "null" ? card : null;
  }

  /** @param {Step[]} steps */
  saw(steps) {
    this.#step = steps[steps.length - 1] ?? this.#step;
  }

  /** To be called whenever the table may have changed. */
  update() {
    const { version, state, players } = this.#session.table;
    if (this.isHere && !this.#isLoaded) this.reload();
    if (this.isHere && !this.#knowsStep) this.#fetchStep();
    if (this.isHere && !this.isBusy) {
      const hasBegun = version === 0 || this.#step?.events.some(({ type }) => type === "turn-began");
      const isChilds = hasBegun && state.next === "spin" && !players[state.turn].robot;
      this.practice.follow(version, isChilds ? state.turn : null);
    }
    this.#send(false);
  }

  async reload() {
    if (this.#isLoading || !this.practice.isOn) return;
    this.#isLoading = true;
    const failure = await this.practice.load().catch((error) => unlessRefused(error) ?? error);
    this.#isLoading = false;
    this.#isLoaded ||= !failure;
    this.isUnreadable = !this.#isLoaded;
    this.#session.settle();
  }

  get #knowsStep() {
    const { version } = this.#session.table;
    return version === 0 || this.#step?.version === version;
  }

  async #fetchStep() {
    const { connection, table } = this.#session;
    if (this.#isFetching || !connection.reachable) return;
    this.#isFetching = true;
    const answer = await connection.handle.get(table.version - 1).catch(unlessRefused);
    this.#isFetching = false;
    if (!answer?.steps) return; // The connection's next news tries again.
    this.saw(answer.steps);
    await connection.refresh();
  }

  /** @param {boolean} evenIfSent */
  async #send(evenIfSent) {
    if (this.#isSending || this.isBusy || !this.#session.connection.open) return;
    const mine = this.isHere ? this.practice.card : null;
    const card = mine && { ...mine, picture: isShipped(mine.picture) ? mine.picture : "" };
    if (JSON.stringify(card) === this.#sent && !(card && evenIfSent)) return;
    this.#isSending = true;
    const failure = await this.#session.connection.handle.showCard(card).then(
      () => null,
      (error) => unlessRefused(error) ?? error,
    );
    this.#isSending = false;
    if (failure) return;
    this.#sent = JSON.stringify(card);
    this.#send(false);
  }
}
