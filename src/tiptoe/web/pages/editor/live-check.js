/** Has the draft checked, and then played by the lab, whenever the editing pauses. */

import { t } from "../../i18n/i18n.js";
import { explain } from "../../ui/refusal.js";
import { same } from "./draft.js";
import { check, faultOf } from "./faults.js";

/** @import { Backend } from "../../backends/backend.js" */
/** @import { Answer } from "../../backends/odds.js" */
/** @import { Edition } from "../../types.js" */
/** @import { Fault } from "./faults.js" */
/**
 * @typedef {object} CheckListener
 * @property {() => void} waiting
 * @property {(fault: Fault | null) => void} checked
 * @property {(answer: Answer, warning: string) => void} played the warning is empty if there is none
 * @property {(trouble: string) => void} failed it will try again by itself
 */

const PAUSE_MS = 250;
const RETRY_MS = 3000;

export class LiveCheck {
  #backend;
  #listener;
  /** @type {{edition: Edition, players: number} | undefined} */
  #latest;
  #timer = 0;
  /** @type {Promise<unknown>} */
  #lab = Promise.resolve();

  /**
   * @param {Backend} backend
   * @param {CheckListener} listener hears only about the latest question
   */
  constructor(backend, listener) {
    this.#backend = backend;
    this.#listener = listener;
  }

  /**
   * @param {Edition} edition
   * @param {number} players
   */
  ask(edition, players) {
    const question = { edition, players };
    if (same(question, this.#latest)) return;
    this.#latest = question;
    this.#listener.waiting();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#answer(question), PAUSE_MS);
  }

  /** @param {{edition: Edition, players: number}} question */
  async #answer(question) {
    const current = () => question === this.#latest;
    try {
      const { edition, warnings } = await check(this.#backend, question.edition);
      if (!current()) return;
      this.#listener.checked(null);
      // The lab's queue is short and shared, so only one question at a time waits in it.
      await this.#lab;
      if (!current()) return;
      // With a fixed name, renaming a board finds the answer in the lab's cache.
      const asking = this.#backend.odds({ ...edition, name: "draft" }, question.players);
      this.#lab = asking.catch(() => {});
      const answer = await asking;
      const warning = warnings.find(({ players }) => players.includes(question.players));
      if (current()) this.#listener.played(answer, warning ? t(`editor.warning.${warning.code}`) : "");
    } catch (error) {
      if (!current()) return;
      const fault = faultOf(error);
      if (fault) return this.#listener.checked(fault);
      this.#listener.failed(explain(error));
      this.#timer = setTimeout(() => this.#answer(question), RETRY_MS);
    }
  }
}
