/**
 * Time at the table. Everything that moves or waits goes through here, so that the speed setting,
 * reduced motion and skipping ahead apply to all of it. Callers put the page in its final state
 * first and animate towards it, so an animation can be cut short at any moment.
 */

/** @import { Speaker } from "../sound/speaker.js" */
/** @import { Clock } from "../ui/clock.js" */
/** @import { Settings } from "../ui/settings.js" */

const RATES = { slow: 0.7, normal: 1, fast: 1.8 };
/** A robot's turn is quicker than a child's. */
const BRISK = 2;
const CATCHING_UP = 3;
export const SPRING = "cubic-bezier(.3, 1.5, .5, 1)";

export class Pace {
  skipping = false;
  /** Whether so many steps are waiting that play must hurry. */
  behind = false;
  brisk = false;
  /** Whether a touch has asked the robot to get on with it. */
  hurried = false;
  #speaker;
  #clock;
  /** @type {Set<() => void>} */
  #underWay = new Set();

  /** @param {{settings: Settings, speaker: Speaker, clock: Clock}} senses */
  constructor({ settings, speaker, clock }) {
    this.settings = settings;
    this.#speaker = speaker;
    this.#clock = clock;
  }

  /** Whether things simply appear where they belong. */
  instant() {
    return this.skipping || this.settings.reducedMotion;
  }

  /** @param {boolean} on */
  setSkipping(on) {
    this.skipping = on;
    if (on) this.cutShort();
  }

  /** Ends whatever is under way now. What comes after it plays as usual. */
  cutShort() {
    for (const end of this.#underWay) end();
  }

  /** @param {number} ms at normal speed */
  scaled(ms) {
    const rate = RATES[this.settings.speed] * (this.brisk ? BRISK : 1);
    return ms / (this.behind || this.hurried ? Math.max(CATCHING_UP, rate) : rate);
  }

  /**
   * Waits for something, unless it is cut short first.
   * @param {Promise<unknown>} promise
   * @param {() => void} [tidy]
   * @returns {Promise<void>}
   */
  until(promise, tidy) {
    return new Promise((resolve) => {
      const end = () => {
        if (this.#underWay.delete(end)) tidy?.();
        resolve();
      };
      this.#underWay.add(end);
      promise.then(end, end);
    });
  }

  /**
   * Real time, whatever the settings.
   * @param {number} ms
   */
  async pause(ms) {
    if (!this.skipping && ms > 0) await this.until(this.#clock.sleep(ms, "pause"));
  }

  /** @param {number} ms */
  async wait(ms) {
    if (!this.instant()) await this.pause(this.scaled(ms));
  }

  /**
   * @param {Element} node
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames of transform and opacity only, which need no painting
   * @param {number} ms
   * @param {string} [easing]
   */
  async animate(node, frames, ms, easing = "ease-in-out") {
    if (this.instant()) return;
    const animation = node.animate(frames, { duration: this.scaled(ms), easing });
    await this.until(animation.finished, () => animation.cancel());
  }

  /**
   * Pops into view or, with reduced motion, fades in where it is.
   * @param {Element} node
   * @param {number} [ms]
   */
  async appear(node, ms = 350) {
    if (this.settings.reducedMotion && !this.skipping) node.animate({ opacity: [0, 1] }, 200);
    await this.animate(node, { transform: ["scale(0)", "none"] }, ms, SPRING);
  }

  /**
   * Rocks from side to side.
   * @param {Element} node
   * @param {number} degrees
   * @param {number} times
   * @param {number} ms
   */
  rock(node, degrees, times, ms) {
    const swings = Array.from({ length: times * 2 }, (_, i) => `rotate(${i % 2 ? degrees : -degrees}deg)`);
    return this.animate(node, { transform: ["rotate(0)", ...swings, "rotate(0)"] }, ms);
  }

  /**
   * Jumps on the spot.
   * @param {Element} node
   * @param {number} [ms]
   */
  jump(node, ms = 450) {
    return this.animate(node, { transform: ["none", "translateY(-22%) scale(1.08)", "none"] }, ms);
  }

  /** @type {Speaker["play"]} */
  sound(name, options) {
    if (!this.skipping) this.#speaker.play(name, options);
  }

  /**
   * The sound of a movement. With nothing moving, a step's worth of these would all come at once.
   * @type {Speaker["play"]}
   */
  movingSound(name, options) {
    if (!this.instant()) this.#speaker.play(name, options);
  }
}
