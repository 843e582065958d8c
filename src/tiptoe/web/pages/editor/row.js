/** One list in a draft, the spaces or the spinner's sectors, of which one item is chosen. */

import { t } from "../../i18n/i18n.js";
import * as limits from "../../rules/limits.js";

/** @import { RowPlan } from "../../games/manifest.js" */
/** @import { Draft } from "./draft.js" */

/** @template Item */
export class Row {
  /**
   * @param {Draft<any>} draft
   * @param {RowPlan<Item>} plan
   */
  constructor(draft, plan) {
    this.draft = draft;
    this.plan = { recast: (/** @type {Item} */ _, /** @type {Item} */ kind) => kind, ...plan };
    this.noun = plan.key === "spinner" ? "sector" : "space";
    this.most = plan.key === "spinner" ? limits.SECTORS : limits.SPACES;
  }

  /** @returns {Item[]} */
  get items() {
    return this.draft.edition[this.plan.key];
  }

  get index() {
    return this.draft.cursor(this.plan.key);
  }

  /** @returns {Item | undefined} nothing when the list is empty */
  get chosen() {
    return this.items[this.index];
  }

  /** The chosen item's place among the kinds, or -1 if it is of none. */
  get kind() {
    const { chosen, plan } = this;
    if (chosen === undefined) return -1;
    return plan.kinds.findIndex((kind) => plan.describe(plan.recast(chosen, kind)) === plan.describe(chosen));
  }

  get full() {
    return this.items.length >= this.most;
  }

  /** @param {number} index */
  has(index) {
    return index >= 0 && index < this.items.length;
  }

  /** @param {number} index */
  label(index) {
    return t(`editor.${this.noun}.label`, { number: index + 1, what: this.plan.describe(this.items[index]) });
  }

  /** @param {number} index */
  choose(index) {
    if (this.has(index)) this.draft.point(this.plan.key, index);
  }

  /**
   * Adds after the chosen item and chooses the new one, so that a whole board goes in one touch a space.
   * @param {Item} item
   */
  add(item) {
    const index = Math.min(this.index + 1, this.items.length);
    if (!this.full) this.#rewrite(index, (items) => items.splice(index, 0, item));
  }

  /**
   * @param {(item: Item) => Item} change
   * @param {unknown} [typist]
   */
  change(change, typist) {
    const { chosen, index } = this;
    if (chosen !== undefined) this.#rewrite(index, (items) => items.splice(index, 1, change(chosen)), typist);
  }

  /** @param {number} kind a place among the kinds */
  recast(kind) {
    this.change((item) => this.plan.recast(item, this.plan.kinds[kind]));
  }

  /** The one before is chosen next, so that adding puts the new item where this one was. */
  remove() {
    this.#rewrite(Math.max(0, this.index - 1), (items) => items.splice(this.index, 1));
  }

  /** @param {number} to */
  move(to) {
    if (!this.has(to)) return;
    this.#rewrite(to, (items) => items.splice(to, 0, ...items.splice(this.index, 1)));
    this.choose(to); // Passing an equal item changes nothing else.
  }

  /**
   * @param {number} cursor
   * @param {(items: Item[]) => unknown} change
   * @param {unknown} [typist]
   */
  #rewrite(cursor, change, typist) {
    this.draft.edit((edition, cursors) => {
      change(edition[this.plan.key]);
      cursors[this.plan.key] = cursor;
    }, typist);
  }
}
