/** Daddy in his bed: layers of one size, which move as wholes. */

import { SPRING } from "../../stage/pace.js";
import { picture, redraw } from "../../ui/art.js";
import { div } from "../../ui/dom.js";

/** @import { Pace } from "../../stage/pace.js" */

const SLEEPING = ["asleep", "stirring", "restless"];

export class Daddy {
  #body = picture("wake-daddy/daddy-asleep", "layer");
  #nightcap = picture("wake-daddy/nightcap", "layer nightcap");
  #sleeper = div("layer sleeper", this.#body, this.#nightcap);
  #blanket = picture("wake-daddy/blanket", "layer blanket");
  node = div(
    "daddy sleeping",
    picture("wake-daddy/bed", "layer"),
    this.#sleeper,
    this.#blanket,
    picture("wake-daddy/zzz", "zzz"),
  );

  /** @param {number} unrest from 0, just after lying down, to 1, when the next press must wake him */
  sleep(unrest) {
    const pose = SLEEPING[Math.min(SLEEPING.length - 1, Math.floor(unrest * SLEEPING.length))];
    redraw(this.#body, `wake-daddy/daddy-${pose}`);
    this.#nightcap.hidden = false;
    this.node.classList.add("sleeping");
  }

  /** @param {"awake" | "yawning" | "smiling"} pose */
  sitUp(pose) {
    redraw(this.#body, `wake-daddy/daddy-${pose}`);
    this.#nightcap.hidden = true;
    this.node.classList.remove("sleeping");
  }

  /**
   * @param {Pace} pace
   * @param {number} unrest
   * @param {number} ms
   */
  toss(pace, unrest, ms) {
    return pace.rock(this.#sleeper, 0.8 + 4 * unrest, 1 + Math.round(2 * unrest), ms);
  }

  /** @param {Pace} pace */
  async springUp(pace) {
    this.sitUp("awake");
    await Promise.all([
      pace.animate(this.#sleeper, { transform: ["translateY(20%) scaleY(.9)", "none"] }, 520, SPRING),
      pace.animate(this.#blanket, { transform: ["none", "scaleY(1.08)", "none"] }, 420),
      this.#loseNightcap(
        pace,
        [
          "translateY(-18%)",
          "translate(34%, -24%) rotate(40deg) scale(.8)",
          "translate(60%, 30%) rotate(300deg) scale(.6)",
        ],
        1300,
      ),
    ]);
  }

  /** @param {Pace} pace */
  async yawn(pace) {
    this.sitUp("yawning");
    await Promise.all([
      pace.animate(this.#sleeper, { transform: ["translateY(20%)", "none"] }, 1800),
      this.#loseNightcap(
        pace,
        ["none", "translate(4%, -16%) rotate(10deg)", "translate(26%, 22%) rotate(50deg)"],
        1800,
      ),
    ]);
  }

  /**
   * @param {Pace} pace
   * @param {string[]} transform
   * @param {number} ms
   */
  async #loseNightcap(pace, transform, ms) {
    const cap = picture("wake-daddy/nightcap", "layer nightcap");
    this.#sleeper.before(cap); // Behind him, so that it never hides his face.
    await pace.animate(cap, { transform, opacity: [1, 1, 1, 0] }, ms, "ease-out");
    cap.remove();
  }
}
