/** Plays steps on a stage, one at a time and in order, however fast they arrive. */

/** @import { Tabletop } from "../stage/tabletop.js" */
/** @import { State, Step } from "../types.js" */

/** With this many steps waiting, play hurries; with this many, it skips to the last. */
const BEHIND = 3;
const FAR_BEHIND = 9;
/** Enough steps to hold the last spin and the last card. */
const REMEMBERED = 200;
/** Longer than the gap in a double tap, so that its second half never lands on the next step. */
const LEAST_STEP_MS = 360;

export class Playback {
  /** @type {(() => Promise<unknown>)[]} */
  #queue = [];
  /** @type {Step[]} the latest, played or not */
  #recent;
  #onRest;
  #running = Promise.resolve();
  busy = false;

  /**
   * @param {Tabletop} stage
   * @param {() => void} onRest called whenever there is nothing left to play
   * @param {Step[]} [before] the steps that led here
   */
  constructor(stage, onRest, before = []) {
    this.#recent = before;
    this.stage = stage;
    this.#onRest = onRest;
  }

  /** @param {Step[]} steps */
  add(steps) {
    const last = steps[steps.length - 1];
    if (!last) return;
    const recent = [...this.#recent, ...steps].slice(-REMEMBERED);
    this.#recent = recent;
    if (document.hidden || this.#queue.length + steps.length >= FAR_BEHIND) {
      this.jumpTo(last.state);
      return this.#run(async () => this.stage.view.recall(recent));
    }
    // A later move is waiting, so a step that is only for show happens by itself.
    if (this.stage.glow.isOffering && this.busy) this.stage.pace.cutShort();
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
      this.stage.camera.lookAt(null);
      this.stage.show(state);
    });
  }

  /**
   * Shows how things stood after a step, exactly as if it had just been played.
   * @param {State} start
   * @param {Step[]} steps from the start up to that one
   */
  goBackTo(start, steps) {
    this.#recent = steps;
    const states = [start, ...steps.map(({ state }) => state)];
    this.jumpTo(states[Math.max(0, steps.length - 1)]);
    this.#run(async () => {
      this.stage.pace.setSkipping(true);
      if (steps.length) await this.stage.play(steps[steps.length - 1]);
      this.stage.view.recall(steps);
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
    this.#measureQueue();
    if (!this.busy) this.#running = this.#drain();
  }

  #measureQueue() {
    this.stage.overtaken = this.#queue.length > 0;
    this.stage.pace.behind = this.#queue.length >= BEHIND;
  }

  async #drain() {
    this.busy = true;
    for (let job = this.#queue.shift(); job; job = this.#queue.shift()) {
      this.#measureQueue();
      // A picture that fails must not stop the game.
      await job().catch((error) => void Promise.reject(error));
    }
    this.stage.pace.setSkipping(false);
    this.busy = false;
    this.#onRest();
  }

  /** @param {Step} step */
  async #play(step) {
    const began = performance.now();
    // A child's touch has cut the narrator short already. Anyone else's move lets the sentence end.
    this.stage.story.turnPage({ hush: false });
    await this.stage.play(step);
    if (!this.#queue.length) await this.stage.pace.pause(LEAST_STEP_MS - (performance.now() - began));
  }
}
