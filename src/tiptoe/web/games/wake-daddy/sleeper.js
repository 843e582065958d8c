/** The sleeper in the big bed: layers of one size, which move as wholes. */

import { followFinger, letGo } from "../../stage/drag.js";
import { picture, redraw } from "../../ui/art.js";
import { div, within } from "../../ui/dom.js";
import { sleeperOf, soundOf } from "./sleepers.js";

/** @import { Pace } from "../../stage/pace.js" */
/** @import { Look } from "../../types.js" */

const SLEEPING = ["asleep", "stirring", "restless"];

export class Sleeper {
  #art;
  #tint;
  #body;
  #nightcap;
  #hat = div("hat");
  spray = div("spray");

  /** @param {Look} [look] */
  constructor(look = {}) {
    const { who, art, tint } = sleeperOf(look);
    this.who = who;
    this.#art = art;
    this.#tint = tint;
    this.#body = this.#picture("asleep", "layer");
    this.#nightcap = this.#picture("nightcap", "layer nightcap");
    this.blanket = this.#picture("blanket", "layer blanket idling");
    this.figure = div("layer sleeper", this.#body, this.#nightcap, this.#hat);
    const layers = [
      picture("wake-daddy/bed", "layer"),
      this.figure,
      this.blanket,
      picture("wake-daddy/zzz", "zzz idling"),
      this.spray,
    ];
    this.node = div("big-bed thing sleeping", ...layers);
    followFinger(this.node, ({ from, to }) => {
      const pull = within((from.y - to.y) * 4, 0, 1);
      this.blanket.style.transform = `scaleY(${1 + pull * 0.3})`;
      this.figure.style.transform = `translateY(${pull * 12}%)`;
    });
  }

  /** @param {"snore" | "stir" | "yawn"} sound */
  voice(sound) {
    return soundOf(this.who, sound);
  }

  /** @param {number} unrest from 0, just after lying down, to 1, when the next press must wake them */
  sleep(unrest) {
    const pose = SLEEPING[Math.min(SLEEPING.length - 1, Math.floor(unrest * SLEEPING.length))];
    redraw(this.#body, `${this.#art}/${pose}`, this.#tint);
    this.#nightcap.hidden = false;
    this.#hat.replaceChildren();
    for (const part of [this.figure, this.blanket]) letGo(part);
    this.node.classList.add("sleeping");
  }

  /** @param {"awake" | "yawning" | "smiling"} pose */
  sitUp(pose) {
    redraw(this.#body, `${this.#art}/${pose}`, this.#tint);
    this.#nightcap.hidden = true;
    this.node.classList.remove("sleeping");
  }

  /**
   * @param {Pace} pace
   * @param {number} unrest
   * @param {number} ms
   */
  toss(pace, unrest, ms) {
    return pace.rock(this.figure, 0.8 + 4 * unrest, 1 + Math.round(2 * unrest), ms);
  }

  /** @param {HTMLElement} thing stays on their head until they lie down */
  wear(thing) {
    this.#hat.replaceChildren(thing);
    return this.#hat;
  }

  spareNightcap() {
    return this.#picture("nightcap", "layer nightcap");
  }

  /** @param {Pace} pace */
  async yawn(pace) {
    this.sitUp("yawning");
    await Promise.all([
      pace.animate(this.figure, { transform: ["translateY(20%)", "none"] }, 1400),
      this.loseNightcap(
        pace,
        ["none", "translate(4%, -16%) rotate(10deg)", "translate(26%, 22%) rotate(50deg)"],
        1400,
      ),
    ]);
  }

  /**
   * @param {Pace} pace
   * @param {string[]} transform
   * @param {number} ms
   */
  async loseNightcap(pace, transform, ms) {
    const cap = this.spareNightcap();
    this.figure.before(cap); // Behind, so that it never hides the face.
    await pace.animate(cap, { transform, opacity: [1, 1, 1, 0] }, ms, "ease-out");
    cap.remove();
  }

  /** @param {Pace} pace */
  async lieDown(pace) {
    const blanket = letGo(this.blanket);
    this.sleep(0);
    await Promise.all([
      pace.animate(this.figure, { transform: ["translateY(-12%)", "none"] }, 350),
      pace.animate(this.blanket, { transform: [blanket, "scaleY(1.2)", "none"] }, 350),
    ]);
  }

  /**
   * The nightcap jumps off, and lands back on.
   * @param {Pace} pace
   */
  sneeze(pace) {
    pace.sound("sneeze", { soft: true });
    return pace.animate(
      this.#nightcap,
      { transform: ["none", "translateY(-26%) rotate(-14deg)", "none"] },
      900,
    );
  }

  /**
   * @param {string} name
   * @param {string} classes
   */
  #picture(name, classes) {
    return picture(`${this.#art}/${name}`, classes, this.#tint);
  }
}
