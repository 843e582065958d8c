/** Finds the table that a link leads to, and puts it in this page. */

import { carrySeat, forgetVisit, noteVisit, visitTo } from "../backends/my-tables.js";
import { loadGame } from "../games/registry.js";
import { url } from "../ui/address.js";
import { loadArt } from "../ui/art.js";
import { closeDialogs } from "../ui/dialog.js";
import { reloadIfLost } from "../ui/reconnect.js";
import { persistWhile, Refusal } from "../ui/refusal.js";
import { setAddress } from "../ui/storage.js";
import { showAwayPage, showDamaged, showGone } from "./notices.js";
import { warnWhileUnkept } from "./unkept.js";

/** @import { Session } from "./session.js" */
/** @import { App } from "../shell/app.js" */
/** @import { Table } from "../types.js" */

const RELOAD_MS = 2000;

export class TableRouter {
  #app;
  /** @type {Session | undefined} */
  #session;
  #arrived = Promise.resolve();
  /** Set-up need not wait for these modules. */
  #sessions = import("./session.js");

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    /** Settles when a table's code is here. A failure matters only once a table is opened. */
    this.loaded = this.#sessions.catch(() => {});
  }

  /**
   * Shows a table, or the latest that Play again has made from it. Staying in one page keeps the sound
   * unlocked from game to game. Calls take turns, so that two sessions never run at once.
   * @param {string} id
   * @param {"replaceState" | "pushState"} [how]
   * @param {(string | undefined)[]} [tokens] those that came with the link, or from the table before
   */
  open(id, how, tokens = []) {
    const [token, ...otherTokens] = tokens.flatMap((each) => each ?? []);
    setAddress(url(this.#app.backend.pageOf(id)), how);
    // The address no longer holds the token, so keep it at once in case of a reload.
    if (token && !visitTo(id).token) noteVisit(id, { token, otherTokens });
    const go = () => this.#arrive(id, token, otherTokens);
    this.#arrived = this.#arrived.then(go, go);
    return this.#arrived;
  }

  /**
   * @param {string} id
   * @param {string | undefined} given
   * @param {string[]} alsoGiven
   */
  async #arrive(id, given, alsoGiven) {
    await this.#session?.close();
    this.#session = undefined;
    closeDialogs();
    const waiting = new AbortController();
    showAwayPage(waiting.signal, this.#app.backend, id);
    try {
      await this.#app.family.ready; // Which also waits for any upgrade of what is stored.
      for (const token of alsoGiven) await this.#latestTable(id, token);
      const found = await this.#latestTable(id, given);
      if (!found) return showGone();
      const { table, token } = found;
      const loading = Promise.all([loadGame(table.game, table.look), this.#sessions, loadArt("children")]);
      const [game, { Session }] = await loading.catch((error) => this.#reloadWhenBack(error));
      setAddress(url(this.#app.backend.pageOf(table.id)));
      const leave = () => this.open(table.id, "replaceState", [this.#session?.connection.token]);
      this.#session = new Session(this.#app, table, token, game, leave);
      warnWhileUnkept(this.#session);
    } catch (error) {
      if (!(error instanceof Refusal && ["damaged", "unreadable"].includes(error.code))) throw error;
      if (!reloadIfLost(this.#app.database)) showDamaged(this.#app.backend, id, error);
    } finally {
      waiting.abort();
    }
  }

  /**
   * @param {string} id
   * @param {string} [given]
   * @returns {Promise<{table: Table, token?: string} | null>} null if it is gone
   */
  async #latestTable(id, given) {
    const { token: held, carriedOn } = visitTo(id);
    if (carriedOn) return this.#latestTable(carriedOn);
    const token = given ?? held;
    const table = await this.#fetchTable(id, token);
    if (visitTo(id).carriedOn) return this.#latestTable(id);
    if (!table) return null;
    if (given && given !== held) {
      const chief = await this.#takeToken(table, given);
      if (chief !== given) return this.#latestTable(id);
    }
    // A player who was away when the game ended is told who won, before the next begins.
    const hasMissedEnding = !table.state.next && held && visitTo(id).game && !visitTo(id).over;
    if (!table.next_table || hasMissedEnding) return { table, token };
    carrySeat(id, table.next_table);
    return this.#latestTable(table.next_table, given);
  }

  /**
   * A link never costs this device a seat that it has: it then holds both tokens.
   * @param {Table} table as the link's token sees it
   * @param {string} given
   * @returns {Promise<string>} the token to act with, which is the host's if either is
   */
  async #takeToken(table, given) {
    const { token: held, otherTokens = [] } = visitTo(table.id);
    const isSeated = (/** @type {Table | null} */ seen) =>
      Boolean(seen?.you?.host || seen?.you?.seats.length);
    if (held && !isSeated(table)) return held;
    const before = held ? await this.#fetchTable(table.id, held) : null;
    if (!held || !isSeated(before)) {
      noteVisit(table.id, { token: given, claim: undefined });
      return given;
    }
    const [token, other] = table.you?.host ? [given, held] : [held, given];
    noteVisit(table.id, {
      token,
      otherTokens: [...new Set([...otherTokens, other])].filter((each) => each !== token),
    });
    return token;
  }

  /**
   * @param {string} id
   * @param {string} [token]
   * @returns {Promise<Table | null>}
   */
  async #fetchTable(id, token) {
    try {
      const stillHere = () => !visitTo(id).carriedOn;
      return (await persistWhile(stillHere, () => this.#app.backend.table(id, token).get(0))) ?? null;
    } catch (error) {
      if (!(error instanceof Refusal && error.gone)) throw error;
      forgetVisit(id);
      return null;
    }
  }

  /**
   * A browser never asks again for a module that failed to arrive, so only a fresh page can.
   * @param {unknown} error
   * @returns {Promise<never>}
   */
  async #reloadWhenBack(error) {
    if (!(error instanceof TypeError)) throw error;
    await new Promise((resolve) => setTimeout(resolve, RELOAD_MS));
    await this.#app.backend.whenBack();
    return new Promise(() => location.reload());
  }
}
