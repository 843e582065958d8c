/** Takes the host's marks to the table and into each child's history. Like a move, a mark is sent until it counts. */

import { PracticeHistory } from "../backends/history.js";
import { pupilFor } from "../backends/roster.js";
import { explain, persistWhile } from "../ui/refusal.js";
import { forget, keep, newId, recall } from "../ui/storage.js";

/** @import { Mark } from "../backends/backend.js" */
/** @import { Marked } from "../backends/history.js" */
/** @import { Pupil } from "../backends/roster.js" */
/** @import { Practice } from "../types.js" */
/** @import { Session } from "./session.js" */
/** @typedef {Practice & Marked} UnsentMark */

export class Marker {
  #session;
  #history;
  #key;
  /** Whether a mark or an undoing is on its way. */
  isSending = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#history = new PracticeHistory(session.app.database);
    this.#key = `unsent-mark.${session.table.id}`;
  }

  /** Sends a mark that was still on its way when the page was closed. */
  resume() {
    const unsent = recall(this.#key, /** @type {UnsentMark | null} */ (null));
    if (unsent) this.#send(unsent);
  }

  /**
   * @param {Practice} practice the word that is waiting
   * @param {Mark} mark
   */
  mark(practice, mark) {
    return this.#send({ ...practice, mark, id: newId(), at: Math.floor(Date.now() / 1000) });
  }

  async undo() {
    const { connection, table } = this.#session;
    const id = table.last_mark;
    if (!id || this.isSending) return;
    await this.#deliver(async () => {
      const marked = (await connection.handle.marks()).marks.find((each) => each.id === id);
      if (!marked) return;
      await this.#note(marked.seat, (pupil) => this.#history.undo(pupil, table.id, id));
      await connection.change((handle) => handle.undoMark(id));
    });
  }

  /** @param {UnsentMark} marked */
  async #send(marked) {
    const { connection, table } = this.#session;
    this.isSending = true;
    keep(this.#key, marked);
    await this.#note(marked.seat, (pupil) => this.#history.add(pupil, table.id, marked));
    const isRefused = !(await this.#deliver(() => connection.change((handle) => handle.mark(marked))));
    if (isRefused) await this.#note(marked.seat, (pupil) => this.#history.undo(pupil, table.id, marked.id));
    if (connection.open) forget(this.#key);
  }

  /**
   * @param {() => Promise<unknown>} request safe to repeat
   * @returns {Promise<boolean>} false if it was refused, which the caption then says
   */
  async #deliver(request) {
    this.isSending = true;
    try {
      await persistWhile(() => this.#session.connection.open, request);
      return true;
    } catch (error) {
      this.#session.stage.story.write("trouble.told", { reason: explain(error) });
      return false;
    } finally {
      this.isSending = false;
    }
  }

  /**
   * @param {number} seat
   * @param {(pupil: Pupil) => Promise<unknown>} write
   */
  async #note(seat, write) {
    const { stage } = this.#session;
    await write(pupilFor(stage.characters[seat])).catch(() => stage.story.write("practice.unkept"));
  }
}
