/** What just happened and what to do next: the caption, the narrator and the screen reader's story. */

import { el } from "../ui/dom.js";
import { sentence } from "../ui/language.js";

/** @import { Values } from "../i18n/i18n.js" */
/** @import { Narrator } from "../narrator/narrator.js" */
/** @import { Pace } from "./pace.js" */

/** Letters may overhang their lines by this much and lose nothing. */
const SLACK_PX = 4;
/** A sentence that is too long even alone, as with a long name, is set in these smaller sizes. */
const SQUEEZES = ["88%", "76%"];

export class Story {
  // Not atomic, so a screen reader reads each sentence once, as it is added.
  node = el("p", { class: "caption", role: "status", "aria-atomic": "false" });
  /** Settles once everything so far has been said. */
  said = Promise.resolve();
  #page = 0;
  #stale = false;
  #narrator;
  #pace;

  /**
   * @param {Narrator} narrator
   * @param {Pace} pace
   */
  constructor(narrator, pace) {
    this.#narrator = narrator;
    this.#pace = pace;
  }

  /** Begins a new step. The old caption stays up until there is a new one. */
  turnPage() {
    this.#page += 1;
    this.#stale = true;
    this.said = Promise.resolve();
    this.#narrator.hush();
  }

  /**
   * Shows a sentence and says it. Where there is time, this lasts as long as the saying.
   * @param {string} key
   * @param {Values} [values]
   */
  async tell(key, values) {
    this.write(key, values);
    this.speak(key, values);
    if (this.#pace.leisurely()) await this.#pace.until(this.said);
  }

  /**
   * Shows a sentence without saying it.
   * @param {string} key
   * @param {Values} [values]
   * @returns {string} its text
   */
  write(key, values) {
    const line = this.#add(key, values);
    this.#makeRoom(line);
    return (line.textContent ?? "").trim();
  }

  /**
   * Tells a screen reader what others can see for themselves.
   * @param {string} key
   * @param {Values} [values]
   */
  describe(key, values) {
    this.#add(key, values).className = "unseen";
  }

  /**
   * Says a sentence without showing it.
   * @param {string} key
   * @param {Values} [values]
   */
  speak(key, values) {
    if (this.#pace.skipping) return;
    const page = this.#page;
    this.said = this.said.then(() => (page === this.#page ? this.#narrator.say(key, values) : undefined));
  }

  /**
   * @param {string} key
   * @param {Values} [values]
   */
  #add(key, values) {
    if (this.#stale) this.node.replaceChildren();
    this.#stale = false;
    const line = sentence(key, values);
    line.append(" ");
    return this.node.appendChild(line);
  }

  /**
   * The caption never grows, so older sentences leave the screen. A screen reader still has them.
   * @param {HTMLElement} newest
   */
  #makeRoom(newest) {
    const spills = () => this.node.scrollHeight > this.node.clientHeight + SLACK_PX;
    const older = [...this.node.querySelectorAll(":scope > :not(.unseen)")].slice(0, -1);
    for (const line of older.slice(0, -1)) line.className = "unseen";
    if (spills()) older.at(-1)?.classList.add("unseen");
    for (const fontSize of SQUEEZES)
      if (spills()) Object.assign(newest.style, { display: "block", fontSize });
  }
}
