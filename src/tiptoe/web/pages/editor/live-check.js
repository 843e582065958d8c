/** Checks the draft, and then has the lab play it, whenever the editing pauses. */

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
 * @property {(answer: Answer, warning: string, isRough: boolean) => void} played the warning may be empty
 * @property {(trouble: string) => void} failed it will try again by itself, if that could help
 */

const PAUSE_MS = 250;
const RETRY_MS = 3000;

export class LiveCheck {
  #backend;
  #listener;
  /** @type {unknown} */
  #latest;
  #asking = new AbortController();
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
    if (same([edition, players], this.#latest)) return;
    this.stop();
    this.#latest = [edition, players];
    this.#listener.waiting();
    this.#timer = setTimeout(() => this.#answer(edition, players, this.#asking.signal), PAUSE_MS);
  }

  /** A device would otherwise go on playing games that nobody will hear of. */
  stop() {
    clearTimeout(this.#timer);
    this.#asking.abort();
    this.#asking = new AbortController();
    this.#latest = undefined;
  }

  /**
   * @param {Edition} draft
   * @param {number} players
   * @param {AbortSignal} signal
   */
  async #answer(draft, players, signal) {
    try {
      // With a fixed name and no pictures, a change to those finds the answer in the lab's cache.
      const { pictures: _, ...edition } = /** @type {Edition} */ ({ ...check(draft), name: "draft" });
      this.#listener.checked(null);
      // The lab's queue is short and shared, so only one question at a time waits in it.
      await this.#lab;
      if (signal.aborted) return;
      const playing = this.#play(edition, players, signal);
      this.#lab = playing.catch(() => {});
      await playing;
    } catch (error) {
      if (signal.aborted) return;
      const fault = faultOf(error);
      if (fault) return this.#listener.checked(fault);
      this.#listener.failed(explain(error));
      if (this.#backend.can("jobs"))
        this.#timer = setTimeout(() => this.#answer(draft, players, signal), RETRY_MS);
    }
  }

  /**
   * @param {Edition} edition
   * @param {number} players
   * @param {AbortSignal} signal
   */
  async #play(edition, players, signal) {
    const warnings = this.#backend.can("jobs") ? (await this.#backend.checkEdition(edition)).warnings : [];
    if (signal.aborted) return;
    const code = warnings.find((warning) => warning.players.includes(players))?.code;
    const tell = (/** @type {Answer} */ answer, isRough = true) =>
      signal.aborted || this.#listener.played(answer, code ? t(`editor.warning.${code}`) : "", isRough);
    tell(await this.#backend.odds(edition, players, false, { signal, onrough: tell }), false);
  }
}
