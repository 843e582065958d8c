/** Plays steps on a stage, one at a time and in order, however fast they arrive. */

/** @import { Tabletop } from "../stage/tabletop.js" */
/** @import { State, Step } from "../types.js" */

/** With this many steps waiting, play hurries; with this many, it skips to the last. */
const BEHIND = 3;
const FAR_BEHIND = 9;
/** Longer than the gap in a double tap, so that its second half never lands on the next step. */
const LEAST_STEP_MS = 360;

export class Playback {
  /** @type {(() => Promise<unknown>)[]} */
  #queue = [];
  #onRest;
  #running = Promise.resolve();
  busy = false;

  /**
   * @param {Tabletop} stage
   * @param {() => void} onRest called whenever there is nothing left to play
   */
  constructor(stage, onRest) {
    this.stage = stage;
    this.#onRest = onRest;
  }

  /** @param {Step[]} steps */
  add(steps) {
    const last = steps.at(-1);
    if (!last) return;
    if (document.hidden || this.#queue.length + steps.length >= FAR_BEHIND) return this.jumpTo(last.state);
    this.#run(...steps.map((step) => () => this.#play(step)));
  }

  /**
   * The deal is many steps, and is played as one.
   * @param {Step[]} steps
   */
  addOpening(steps) {
    this.#run(() => this.stage.view.open(steps));
  }

  /** @param {State} state */
  jumpTo(state) {
    this.#queue = [];
    this.skip();
    this.#run(async () => {
      this.stage.story.turnPage();
      this.stage.view.scene.moveOn();
      this.stage.show(state);
    });
  }

  /** Runs through everything that is waiting, in no time and with no sound. */
  skip() {
    if (this.busy) this.stage.pace.setSkipping(true);
  }

  /** Skips, and then rests as long as a step would, so that a double tap does not make the first move. */
  skipByHand() {
    this.skip();
    this.#run(() => {
      this.stage.pace.setSkipping(false);
      return this.stage.pace.pause(LEAST_STEP_MS);
    });
  }

  /** Ends for good, and the stage with it. */
  async stop() {
    this.#onRest = () => {};
    this.#queue = [];
    this.stage.dispose();
    await this.#running;
  }

  /** @param {(() => Promise<unknown>)[]} jobs */
  #run(...jobs) {
    this.#queue.push(...jobs);
    this.stage.pace.behind = this.#queue.length >= BEHIND;
    if (!this.busy) this.#running = this.#drain();
  }

  async #drain() {
    this.busy = true;
    for (let job = this.#queue.shift(); job; job = this.#queue.shift()) {
      this.stage.pace.behind = this.#queue.length >= BEHIND;
      // A picture that fails must not stop the game.
      await job().catch(reportError);
    }
    this.stage.pace.setSkipping(false);
    this.busy = false;
    this.#onRest();
  }

  /** @param {Step} step */
  async #play(step) {
    const began = performance.now();
    this.stage.story.turnPage();
    await this.stage.play(step);
    if (!this.#queue.length) await this.stage.pace.pause(LEAST_STEP_MS - (performance.now() - began));
  }
}
