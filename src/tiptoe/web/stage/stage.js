/** What any scene needs: a caption over a floor, a pace, and the one thing that glows. It fills the page. */

import { t } from "../i18n/i18n.js";
import { picture } from "../ui/art.js";
import { isDialogOpen } from "../ui/dialog.js";
import { div, el } from "../ui/dom.js";
import { WakeLock } from "../ui/wake-lock.js";
import { keepUnzoomed } from "../ui/zoom.js";
import { Air } from "./flight.js";
import { Glow } from "./glow.js";
import { Pace } from "./pace.js";
import { Story } from "./story.js";
import { Toys } from "./toys.js";

/** @import { Narrator } from "../narrator/narrator.js" */
/** @import { Speaker } from "../sound/speaker.js" */
/** @import { Clock } from "../ui/clock.js" */
/** @import { Settings } from "../ui/settings.js" */
/** @import { Offer } from "./glow.js" */
/** @typedef {{settings: Settings, speaker: Speaker, narrator: Narrator, clock: Clock}} Senses */

export class Stage {
  floor = div("floor");
  /** Buttons go at either end of the caption. */
  left = div("bar-end");
  right = div("bar-end");
  #life = new AbortController();
  /** Fires when the stage is disposed of. */
  signal = this.#life.signal;
  wakeLock = new WakeLock(this.signal);

  /**
   * @param {Senses} senses
   * @param {string} title
   * @param {string} game
   */
  constructor(senses, title, game) {
    this.senses = senses;
    this.pace = new Pace(senses);
    this.story = new Story(senses, this.pace);
    this.glow = new Glow(senses, this.signal);
    this.air = new Air(this.pace);
    this.toys = new Toys(this.floor, this.pace);
    this.floor.append(this.air.node);
    this.left.append(soundNotice(senses, this.signal));
    const captionBox = div("caption-box", this.story.node);
    new ResizeObserver(() => this.story.makeRoom()).observe(captionBox);
    const bar = div("bar", this.left, captionBox, this.right);
    this.node = el(
      "main",
      { class: `stage forgiving ${game}` },
      el("h1", { class: "unseen" }, title),
      bar,
      this.floor,
    );
    this.node.addEventListener("contextmenu", (event) => event.preventDefault());
    keepUnzoomed(this.node, this.signal);
    this.#moveOnAtATouch();
    document.title = `${title} · Tiptoe`;
    for (const old of document.querySelectorAll("body > :not(dialog)")) old.remove();
    document.body.prepend(this.node);
  }

  /**
   * Holds playback until a thing is touched. The touch is for show: the wait also ends by itself, or
   * when it is cut short.
   * @param {Omit<Offer, "act">} offer
   * @param {number} ms how long to wait for it
   * @returns {Promise<HTMLElement | undefined>} what was touched, if anything
   */
  async awaitTouch(offer, ms) {
    if (this.pace.skipping) return;
    const waiting = new AbortController();
    const touch = new Promise((act) => {
      this.glow.offer({ ...offer, act }, waiting.signal);
      this.senses.clock.afterWatching(ms, waiting.signal, () => act(undefined));
      waiting.signal.addEventListener("abort", () => act(undefined));
    });
    await this.pace.until(touch, () => waiting.abort());
    return touch;
  }

  /** With nothing glowing, any touch hurries a robot, and ends the wait for a caption to be read. */
  #moveOnAtATouch() {
    const moveOn = () => {
      if (this.glow.isOffering) return;
      if (this.pace.brisk) this.pace.hurried = true;
      if (this.pace.settings.reducedMotion) this.story.moveOn();
      this.node.dispatchEvent(new Event("hurry"));
    };
    this.floor.addEventListener("pointerdown", moveOn);
    const isGo = (/** @type {KeyboardEvent} */ { key, repeat }) => !repeat && [" ", "Enter"].includes(key);
    addEventListener("keydown", (event) => isGo(event) && !isDialogOpen() && moveOn(), {
      signal: this.signal,
    });
  }

  /** Stops listening and speaking. What it shows stays up until another stage takes its place. */
  dispose() {
    this.#life.abort();
    this.pace.setSkipping(true);
    this.story.turnPage();
  }
}

/**
 * Says why there is no sound, until the first touch lets there be some.
 * @param {Senses} senses
 * @param {AbortSignal} signal
 */
function soundNotice({ speaker, narrator }, signal) {
  const notice = div("sound-notice", picture("icons/sound-off"), picture("icons/hand"), t("notice.sound"));
  const sources = [speaker, narrator.deviceVoice];
  const show = () => notice.toggleAttribute("hidden", !sources.some(({ blocked }) => blocked));
  for (const source of sources) source.addEventListener("change", show, { signal });
  show();
  return notice;
}
