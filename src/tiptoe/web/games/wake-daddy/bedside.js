/**
 * The close-up at the sleeper's bedside. Every press of the alarm is made here, so the scene itself never
 * gives away whether they are about to wake.
 */

import { poseOf } from "../../stage/characters.js";
import { Scene } from "../../stage/scene.js";
import { sparkle } from "../../stage/sparkles.js";
import { picture, redraw } from "../../ui/art.js";
import { div, range } from "../../ui/dom.js";
import { Sleeper } from "./sleeper.js";
import { sleeperToy } from "./toys.js";
import { WAKINGS } from "./wakings.js";

/** @import { Character, Pose } from "../../stage/characters.js" */
/** @import { Stage } from "../../stage/stage.js" */
/** @import { Look } from "../../types.js" */

/** The alarm rings this long before its sound has the sleeper springing up. */
const BOING_MS = 480;
const SUSPENSE_MS = 600;

const STAGINGS = {
  wide: {
    set: [160, 100],
    ground: [80, 128, 600, 110],
    burst: [76, 36, 150, 150],
    rug: [76, 94, 128, 26],
    window: [136, 17, 30, 30],
    sleeper: [76, 51, 94, 94],
    stand: [138, 88, 34, 20],
    clock: [138, 62, 38, 38],
    counts: [138, 38, 40, 8],
    child: [19, 72, 38, 49],
    childsHead: [19, 63, 64, 64],
    bubble: [17, 27, 28, 28],
    prize: [21, 26, 30, 35],
  },
  tall: {
    set: [100, 160],
    ground: [50, 222, 400, 300],
    burst: [50, 38, 150, 150],
    rug: [50, 150, 104, 34],
    window: [86, 10, 22, 22],
    sleeper: [50, 49, 98, 98],
    stand: [73, 149, 36, 18],
    clock: [73, 122, 42, 42],
    counts: [73, 98, 46, 8],
    child: [24, 133, 38, 49],
    childsHead: [24, 124, 64, 64],
    bubble: [15, 98, 24, 24],
    prize: [64, 116, 46, 53],
  },
};

export class Bedside {
  #clockFace = picture("wake-daddy/clock", "layer");
  clock = div("thing", this.#clockFace);
  #child = picture("wake-daddy/zzz");
  #childsHead = div("childs-head");
  #bubble = div("bubble");
  #counts = div("counts");
  #burst = picture("icons/burst", "burst");
  /** Where a won card is shown. */
  prize = div("prize-card");
  /** @type {Character | null} */
  #character = null;
  #pace;

  /**
   * @param {Stage} stage
   * @param {Look} [look]
   */
  constructor(stage, look) {
    this.sleeper = new Sleeper(look);
    this.#pace = stage.pace;
    this.scene = new Scene(
      this.#pace,
      "bedside",
      {
        burst: this.#burst,
        ground: div("ground"),
        rug: div("scene-rug"),
        window: picture("wake-daddy/prop-window"),
        sleeper: this.sleeper.node,
        stand: div("stand"),
        clock: this.clock,
        counts: this.#counts,
        child: this.#child,
        childsHead: this.#childsHead,
        bubble: this.#bubble,
        prize: this.prize,
      },
      STAGINGS,
    );
    stage.floor.append(this.scene.node);
    stage.toys.add("bedside-sleeper", this.sleeper.node, sleeperToy(stage.pace, this.sleeper));
  }

  /**
   * Sets the scene for pressing. With no visitor, there is only the sleeper and the clock.
   * @param {number} unrest
   * @param {{character: Character, noise: HTMLElement, presses: number, done: number}} [visitor]
   */
  set(unrest, visitor) {
    this.sleeper.sleep(unrest);
    redraw(this.#clockFace, "wake-daddy/clock");
    this.#burst.hidden = this.prize.hidden = true;
    this.#child.hidden = this.#bubble.hidden = this.#counts.hidden = !visitor;
    this.#childsHead.replaceChildren();
    this.#character = visitor?.character ?? null;
    if (!visitor) return;
    this.#pose("tiptoe");
    this.#bubble.replaceChildren(visitor.noise);
    this.#counts.replaceChildren(
      ...range(visitor.presses).map((i) => div(i < visitor.done ? "count done" : "count")),
    );
  }

  /**
   * One press, and the held breath after it. The longer they have slept, the longer it is held.
   * @param {number} unrest
   */
  async press(unrest) {
    this.#pace.sound("press");
    this.#counts.querySelector(":not(.done)")?.classList.add("done");
    redraw(this.#clockFace, "wake-daddy/clock-pressed");
    await this.#pace.animate(this.#clockFace, { transform: ["none", "scale(1.08, .86)", "none"] }, 160);
    redraw(this.#clockFace, "wake-daddy/clock");
    if (unrest > 0.3) this.#pace.movingSound(this.sleeper.voice("stir"));
    await this.sleeper.toss(this.#pace, unrest, 220 + 260 * unrest);
  }

  /** @param {number} unrest */
  snore(unrest) {
    this.#pace.sound(this.sleeper.voice("snore"));
    this.sleeper.sleep(unrest);
  }

  /** Clears the way, so that the sleeper can be tucked in. */
  settle() {
    this.#burst.hidden = this.prize.hidden = true;
    this.#childsHead.replaceChildren();
    this.#pose("tiptoe");
  }

  async relief() {
    this.#pose("cheer");
    await Promise.all([this.#pace.jump(this.#child), this.#pace.wait(550)]);
  }

  /**
   * @param {(line: string) => Promise<unknown>} exclaim called at the moment of surprise, with what to say
   * @param {number} choice picks the way, so that every device shows the same one
   */
  async wake(exclaim, choice) {
    this.sleeper.sleep(1);
    this.#bubble.hidden = this.#counts.hidden = true;
    this.#pace.movingSound("suspense", { seconds: this.#pace.scaled(SUSPENSE_MS) / 1000 });
    await Promise.all([
      this.sleeper.toss(this.#pace, 1, SUSPENSE_MS),
      this.#pace.animate(this.clock, { transform: ["none", "scale(1.2)"] }, SUSPENSE_MS, "ease-in"),
    ]);
    await (this.#pace.settings.gentle
      ? Promise.all([this.#stirAwake(), exclaim("line.daddy.woke-gently")])
      : this.#startAwake(() => exclaim("line.daddy.woke"), choice));
    redraw(this.#clockFace, "wake-daddy/clock");
    this.sleeper.sitUp("smiling");
  }

  /** @param {HTMLElement} card */
  async award(card) {
    this.prize.replaceChildren(card);
    this.prize.hidden = false;
    this.#pose("cheer");
    this.#pace.sound("prize");
    await Promise.all([
      this.#pace.appear(this.prize, 500),
      sparkle(this.#pace, this.prize, "wake-daddy/star"),
      this.#pace.jump(this.#child),
      this.#pace.jump(this.#childsHead),
    ]);
  }

  /**
   * @param {() => Promise<unknown>} exclaim
   * @param {number} choice
   */
  async #startAwake(exclaim, choice) {
    const ways = Object.values(WAKINGS).filter((way) => this.#character || way !== WAKINGS.swap);
    const waking = ways[choice % ways.length];
    const culprit = /** @type {HTMLElement} */ (
      this.#bubble.firstElementChild ?? picture("wake-daddy/prop-teddy")
    );
    this.#pace.sound("alarm");
    this.#pose("oops");
    redraw(this.#clockFace, "wake-daddy/clock-ringing");
    const ringing = this.#pace.rock(this.clock, 11, 8, 1200);
    await this.#pace.wait(BOING_MS);
    this.#burst.hidden = false;
    this.sleeper.sitUp("awake");
    await Promise.all([
      waking(this.#pace, { sleeper: this.sleeper, culprit, childsHead: this.#childsHead }),
      this.#pace.jump(this.#child),
      ringing,
      exclaim(),
      this.#pace.wait(1100),
    ]);
  }

  async #stirAwake() {
    this.#pace.sound(this.sleeper.voice("yawn"));
    await Promise.all([this.sleeper.yawn(this.#pace), this.#pace.wait(1600)]);
  }

  /** @param {Pose} pose */
  #pose(pose) {
    if (this.#character) redraw(this.#child, poseOf(this.#character, pose), this.#character.seat);
  }
}
