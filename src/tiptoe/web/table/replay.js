/** Watching a game again, with pause and step. */

import { url } from "../common/api.js";
import { redraw } from "../common/art.js";
import { roundButton } from "../common/controls.js";
import { div } from "../common/dom.js";
import { t } from "../common/words.js";
import { afterWatching } from "./attention.js";
import { showWinner } from "./celebration.js";
import { soundNotice } from "./notices.js";
import { scaled } from "./pace.js";
import { Playback } from "./playback.js";
import { Stage } from "./stage.js";
import { stayAwake } from "./wakefulness.js";

/** @import { Edition, Player, State, Step } from "../common/types.js" */
/** @import { GameModule } from "../games/registry.js" */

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
   * @param {GameModule} game
   * @param {{edition: Edition, players: Player[], start: State, steps: Step[]}} record
   */
  constructor(game, { edition, players, start, steps }) {
    // The deal is over in a moment at a real table, so watching starts with the cards in hand.
    const dealt = steps.filter(({ move }) => move.startsWith("deal:"));
    this.#start = dealt.at(-1)?.state ?? start;
    this.#steps = steps.slice(dealt.length);
    this.#stage = new Stage(game, edition, players);
    this.#playback = new Playback(this.#stage, () => this.#rest());
    this.#stage.left.append(soundNotice());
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

  /** @param {() => void} act */
  #byHand(act) {
    this.#setPlaying(false);
    act();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    stayAwake(playing);
    const label = t(playing ? "watch.pause" : "watch.play");
    Object.assign(this.#toggle, { title: label }).setAttribute("aria-label", label);
    redraw(
      /** @type {HTMLImageElement} */ (this.#toggle.firstElementChild),
      playing ? "icons/pause" : "icons/play",
    );
  }

  #step() {
    if (this.#shown === this.#steps.length) return;
    this.#resting.abort();
    this.#playback.add([this.#steps[this.#shown++]]);
  }

  /** @param {number} shown */
  #goTo(shown) {
    this.#resting.abort();
    this.#shown = Math.max(0, shown);
    this.#playback.jumpTo(this.#steps[this.#shown - 1]?.state ?? this.#start);
  }

  async #rest() {
    this.#resting = new AbortController();
    const over = this.#resting.signal;
    const { story } = this.#stage;
    const winner = this.#steps[this.#shown - 1]?.state.winner ?? null;
    if (winner !== null) showWinner(this.#stage, winner, over);
    else story.write("watch.progress", { number: this.#shown, total: this.#steps.length });
    if (this.#shown === this.#steps.length) return this.#setPlaying(false);
    await story.said;
    afterWatching(scaled(BETWEEN_STEPS_MS), over, () => this.#playing && this.#step());
  }
}
