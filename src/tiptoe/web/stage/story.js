/** What just happened and what to do next: the caption, the narrator and the screen reader's story. */

import { t } from "../i18n/i18n.js";
import { el } from "../ui/dom.js";
import { sentence } from "../ui/language.js";

/** @import { Values } from "../i18n/i18n.js" */
/** @import { Narrator } from "../narrator/narrator.js" */
/** @import { Clock } from "../ui/clock.js" */
/** @import { Pace } from "./pace.js" */

/** Letters may overhang their lines by this much and lose nothing. */
const SLACK_PX = 4;
/** A sentence that is too long even alone, as with a long name, is set in these smaller sizes. */
const SQUEEZES = ["88%", "76%"];

/** A grown-up who reads aloud needs about this long for a line. */
const READING = { ms: 300, perLetter: 45 };

/** @typedef {{key: string, values?: Values}} Line */

export class Story {
  // Not atomic, so a screen reader reads each sentence once, as it is added.
  node = el("p", { class: "caption", role: "status", "aria-atomic": "false" });
  /** Settles once everything so far has been said. */
  said = Promise.resolve();
  /** At a shared table, another device is telling this turn. */
  silent = false;
  /** @type {Values} those that every line may use */
  values = {};
  /** @type {(key: string) => string} */
  choose;
  /** Ends the wait for a line to be read. */
  moveOn = () => {};
  #narrator;
  #clock;
  #pace;
  #stale = false;
  /** @type {Line | null} the one line that waits to be said. A newer one takes its place. */
  #waiting = null;
  /** @type {(Line & {node: HTMLElement}) | null} */
  #prompt = null;

  /**
   * @param {{narrator: Narrator, clock: Clock}} senses
   * @param {Pace} pace
   */
  constructor({ narrator, clock }, pace) {
    this.#narrator = narrator;
    this.#clock = clock;
    this.#pace = pace;
    this.choose = (key) => narrator.wordings.choose(key);
  }

  /** Begins afresh. The old caption stays up until there is a new one. */
  turnPage({ hush = true } = {}) {
    this.#stale = true;
    if (hush) this.hush();
  }

  /** Takes every sentence off the screen. A screen reader still has them. */
  wipe() {
    for (const line of this.node.children) line.className = "unseen";
    this.#prompt = null;
  }

  /** Stops the narrator, and drops what was still to be said. */
  hush() {
    this.#waiting = null;
    this.said = Promise.resolve();
    this.#narrator.hush();
  }

  /**
   * Shows a line and says it. The pictures do not wait for it, unless there are none to watch.
   * @param {string} line
   * @param {Values} [values]
   * @param {{minor?: boolean}} [options] a minor line goes unsaid in a robot's turn
   */
  async tell(line, values, { minor = false } = {}) {
    const key = this.choose(line);
    const text = this.write(key, values);
    if (!(minor && this.#pace.brisk)) this.speak(key, values);
    const { settings, skipping, behind, hurried } = this.#pace;
    if (settings.reducedMotion && !(skipping || behind || hurried)) {
      const movedOn = new Promise((resolve) => {
        this.moveOn = () => resolve(null);
      });
      await this.#pace.until(Promise.race([Promise.all([this.said, this.#read(text)]), movedOn]));
    }
  }

  /**
   * Counts along with a child's touches, at once.
   * @param {number} number
   */
  count(number) {
    this.hush();
    this.write("line.number", { number });
    this.speak("line.number", { number });
  }

  /**
   * Shows what a player should do now, in place of any earlier prompt.
   * @param {string} key
   * @param {Values} [values]
   * @returns {string} its text
   */
  prompt(key, values) {
    const text = this.#text(key, values);
    if (!this.#stale && this.#prompt?.node.isConnected && this.#prompt.node.textContent?.trim() === text)
      return text;
    this.#prompt?.node.remove();
    this.#prompt = { key, values, node: this.#add(key, values) };
    this.makeRoom();
    return text;
  }

  /** Brings the prompt back, after something else has had the caption. */
  repeatPrompt() {
    if (this.#prompt) this.prompt(this.#prompt.key, this.#prompt.values);
  }

  /**
   * Shows a sentence without saying it.
   * @param {string} key
   * @param {Values} [values]
   * @returns {string} its text
   */
  write(key, values) {
    this.#add(key, values);
    this.makeRoom();
    return this.#text(key, values);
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
   * Says a sentence without showing it, once the one being said has ended. So the narrator is never more
   * than a line behind the pictures.
   * @param {string} key
   * @param {Values} [values]
   */
  speak(key, values) {
    if (this.#pace.skipping || this.silent) return;
    const line = { key, values: { ...this.values, ...values } };
    this.#waiting = line;
    this.said = this.said.then(() =>
      this.#waiting === line ? this.#narrator.say(key, line.values) : undefined,
    );
  }

  /**
   * Shows several sentences and says every one, whoever's turn it is.
   * @param {[string, Values?][]} lines
   */
  recite(lines) {
    this.turnPage();
    const recital = { key: "" };
    this.#waiting = recital;
    for (const [key, values] of lines) {
      this.write(key, values);
      const say = () => this.#narrator.say(key, { ...this.values, ...values });
      this.said = this.said.then(() => (this.#waiting === recital ? say() : undefined));
    }
  }

  /** The caption never grows, so older sentences leave the screen. A screen reader still has them. */
  makeRoom() {
    const spills = () => this.node.scrollHeight > this.node.clientHeight + SLACK_PX;
    const older = [...this.node.querySelectorAll(":scope > :not(.unseen)")];
    const newest = older.pop();
    if (!(newest instanceof HTMLElement)) return;
    newest.removeAttribute("style");
    for (const line of older.slice(0, -1)) line.className = "unseen";
    if (spills()) older.pop()?.classList.add("unseen");
    for (const fontSize of SQUEEZES)
      if (spills()) Object.assign(newest.style, { display: "block", fontSize });
    // A font that is still on its way may be wider than its stand-in.
    if (document.fonts.status === "loading") document.fonts.ready.then(() => this.makeRoom());
  }

  /**
   * @param {string} key
   * @param {Values} [values]
   */
  #text(key, values) {
    return t(key, { ...this.values, ...values }).trim();
  }

  /** @param {string} text */
  #read(text) {
    const ms = this.#pace.scaled(READING.ms + READING.perLetter * text.length);
    return this.#clock.sleep(ms, "reading");
  }

  /**
   * @param {string} key
   * @param {Values} [values]
   */
  #add(key, values) {
    if (this.#stale) this.node.replaceChildren();
    this.#stale = false;
    const line = sentence(key, { ...this.values, ...values });
    line.append(" ");
    return this.node.appendChild(line);
  }
}
