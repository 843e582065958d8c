/** Watching a game again, with pause and step. */

import { t } from "../i18n/i18n.js";
import { Tabletop } from "../stage/tabletop.js";
import { url } from "../ui/address.js";
import { redraw } from "../ui/art.js";
import { roundButton } from "../ui/controls.js";
import { div } from "../ui/dom.js";
import { showParty } from "./celebration.js";
import { Playback } from "./playback.js";

/** @import { Replayed } from "../backends/backend.js" */
/** @import { Manifest } from "../games/manifest.js" */
/** @import { Senses } from "../stage/stage.js" */

const BETWEEN_STEPS_MS = 700;

export class Replay {
  #stage;
  #playback;
  #start;
  #steps;
  #shown = 0;
  #playing = false;
  #resting = new AbortController();
  #toggle = roundButton("pause", t("watch.pause"), () =>
    this.#playing ? this.#setPlaying(false) : this.play(),
  );

  /**
   * @param {Senses} senses
   * @param {Manifest} game
   * @param {Replayed} record
   */
  constructor(senses, game, record) {
    const { start, steps } = record;
    // The deal is over in a moment at a real table, so watching starts with the cards in hand.
    const dealt = steps.filter(({ move }) => move.startsWith("deal:"));
    this.#start = dealt[dealt.length - 1]?.state ?? start;
    this.#steps = steps.slice(dealt.length);
    this.#stage = new Tabletop(senses, game, record);
    this.#keepWordings();
    this.#playback = new Playback(this.#stage, () => this.#rest());
    this.#stage.node.append(
      div(
        "transport",
        roundButton("home", t("home"), () => location.assign(url(""))),
        roundButton("again", t("watch.restart"), () => this.#goTo(0)),
        roundButton("back", t("watch.back"), () => this.#byHand(() => this.#goTo(this.#shown - 1))),
        this.#toggle,
        roundButton("step", t("watch.step"), () => this.#byHand(() => this.#step())),
      ),
    );
    this.#stage.show(this.#start);
    this.#toggle.focus();
  }

  play() {
    this.#setPlaying(true);
    if (this.#shown === this.#steps.length) this.#goTo(0);
    else if (!this.#playback.busy) this.#step();
  }

  /** A move reads the same however often, and from whichever side, it is reached. */
  #keepWordings() {
    const { story } = this.#stage;
    const { choose } = story;
    const chosen = new Map();
    story.choose = (line) => {
      const occasion = `${this.#stage.version} ${line}`;
      if (!chosen.has(occasion)) chosen.set(occasion, choose(line));
      return chosen.get(occasion);
    };
  }

  /** @param {() => void} act */
  #byHand(act) {
    this.#setPlaying(false);
    act();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    this.#stage.wakeLock.hold(playing);
    const label = t(playing ? "watch.pause" : "watch.play");
    Object.assign(this.#toggle, { title: label }).setAttribute("aria-label", label);
    redraw(
      /** @type {HTMLImageElement} */ (this.#toggle.firstElementChild),
      playing ? "icons/pause" : "icons/play",
    );
  }

  #step() {
    if (this.#shown === this.#steps.length) return;
    // Quick steps do not wait their turn.
    if (this.#playback.busy) return this.#goTo(this.#shown + 1);
    this.#resting.abort();
    this.#playback.add([this.#steps[this.#shown++]]);
  }

  /** @param {number} shown */
  #goTo(shown) {
    this.#resting.abort();
    this.#shown = Math.max(0, shown);
    this.#playback.goBackTo(this.#start, this.#steps.slice(0, this.#shown));
  }

  async #rest() {
    this.#resting = new AbortController();
    const over = this.#resting.signal;
    const { story } = this.#stage;
    const state = this.#steps[this.#shown - 1]?.state;
    if (state && !state.next) showParty(this.#stage, state, over);
    else story.write("watch.progress", { number: this.#shown, total: this.#steps.length });
    if (this.#shown === this.#steps.length) return this.#setPlaying(false);
    await story.said;
    const { senses, pace } = this.#stage;
    senses.clock.afterWatching(pace.scaled(BETWEEN_STEPS_MS), over, () => this.#playing && this.#step());
  }
}
