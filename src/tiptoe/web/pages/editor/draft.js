/** The edition being edited, with its history. Every change is stored at once, so a reload loses nothing. */

import { keep, recall } from "../../ui/storage.js";

/** @import { Edition } from "../../types.js" */
/** @import { Fault } from "./faults.js" */
/**
 * @template {Edition} [E=Edition]
 * @typedef {object} Start
 * @property {E} edition
 * @property {string} [keptAs] the name of the kept board that Keep may replace without asking
 */
/**
 * @template {Edition} E
 * @typedef {Start<E> & {cursors: Record<string, number>}} Version with the chosen item of each list
 */

const MOST_UNDOS = 100;
/** Characters of undos, and of redos, that are stored. Only a board with photos comes near it. */
const MOST_STORED = 600_000;

/** @template {Edition} [E=Edition] */
export class Draft {
  /** @type {Fault | null} what was last found wrong */
  fault = null;
  #key;
  #tidy;
  /** @type {{past: Version<E>[], now: Version<E>, future: Version<E>[]}} */
  #history;
  /** @type {unknown} */
  #typist = null;
  /** @type {(() => void)[]} */
  #watchers = [];

  /**
   * @param {Start<E>} first what to begin with, if this device has no draft of the game
   * @param {(edition: E) => void} [tidy] follows each change
   */
  constructor(first, tidy) {
    this.#tidy = tidy;
    this.#key = `draft.${first.edition.game}`;
    this.#history = recall(this.#key, { past: [], now: { ...first, cursors: {} }, future: [] });
    // Tabs share one draft, so that an old tab cannot write over the work done in another.
    addEventListener("storage", ({ key }) => key?.endsWith(this.#key) && this.#catchUp());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#catchUp());
  }

  get edition() {
    return this.#history.now.edition;
  }

  get keptAs() {
    return this.#history.now.keptAs;
  }

  set keptAs(name) {
    this.#history.now.keptAs = name;
    this.#store();
  }

  /** @param {() => void} watcher called now, and after every change */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /**
   * @param {(edition: E, cursors: Record<string, number>) => void} change alters a copy
   * @param {unknown} [typist] a field being typed in, whose changes in a row are undone together
   */
  edit(change, typist = null) {
    const next = JSON.parse(JSON.stringify(this.#history.now));
    change(next.edition, next.cursors);
    this.#tidy?.(next.edition);
    if (!same(next.edition, this.edition)) this.#advance(next, typist);
  }

  /** @param {Start<E>} start */
  begin(start) {
    this.#advance({ ...start, cursors: {} }, null);
  }

  /** @param {"undo" | "redo"} way */
  can(way) {
    return this.#history[way === "undo" ? "past" : "future"].length > 0;
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const { past, now, future } = this.#history;
    const [from, to] = way === "undo" ? [past, future] : [future, past];
    const version = from.pop();
    if (!version) return;
    to.push(now);
    this.#history.now = version;
    this.#store();
  }

  /** @param {string} list */
  cursor(list) {
    return this.#history.now.cursors[list] ?? 0;
  }

  /**
   * @param {string} list
   * @param {number} index
   */
  point(list, index) {
    this.#history.now.cursors[list] = index;
    this.#store();
  }

  /** @param {Fault | null} fault */
  blame(fault) {
    this.fault = fault;
    this.#announce();
  }

  /**
   * Whether the fault is at this place in the edition, or inside it.
   * @param {(string | number)[]} path
   */
  blames(...path) {
    return path.every((step, i) => this.fault?.path[i] === step);
  }

  /**
   * @param {Version<E>} now
   * @param {unknown} typist
   */
  #advance(now, typist) {
    const { past } = this.#history;
    if (!typist || typist !== this.#typist) past.push(this.#history.now);
    this.#history = { past: past.slice(-MOST_UNDOS), now, future: [] };
    this.#store(typist);
  }

  /** @param {unknown} [typist] */
  #store(typist = null) {
    this.#typist = typist;
    const { past, now, future } = this.#history;
    const most = Math.ceil(MOST_STORED / JSON.stringify(now).length);
    keep(this.#key, { past: past.slice(-most), now, future: future.slice(-most) });
    this.#announce();
  }

  #catchUp() {
    this.#history = recall(this.#key, this.#history);
    this.#typist = null;
    this.#announce();
  }

  #announce() {
    for (const watcher of this.#watchers) watcher();
  }
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
