/** The close-up at the Magic Bed: the tooth goes under the pillow, the child sleeps, and the fairy leaves a coin. */

import { poseOf } from "../../stage/characters.js";
import { followFinger, letGo } from "../../stage/drag.js";
import { SPRING } from "../../stage/pace.js";
import { Scene } from "../../stage/scene.js";
import { sparkle } from "../../stage/sparkles.js";
import { picture, redraw } from "../../ui/art.js";
import { div, within } from "../../ui/dom.js";
import { MagicBed } from "./magic-bed.js";

/** @import { Character } from "../../stage/characters.js" */
/** @import { Stage } from "../../stage/stage.js" */

const STAGINGS = {
  wide: {
    set: [160, 100],
    ground: [80, 136, 600, 110],
    burst: [80, 56, 150, 150],
    rug: [80, 98, 112, 22],
    window: [21, 26, 40, 40],
    lamp: [133, 76, 21, 37],
    wand: [80, 21, 21, 42],
    bed: [80, 63, 76, 76],
    child: [23, 73, 38, 49],
    fairy: [134, 33, 44, 44],
    coin: [80, 66, 40, 40],
    pillow: [80, 60, 36, 26],
    tooth: [50, 80, 25, 25],
  },
  tall: {
    set: [100, 160],
    ground: [50, 254, 400, 300],
    burst: [50, 78, 150, 150],
    rug: [50, 134, 104, 44],
    window: [17, 18, 30, 30],
    lamp: [87, 130, 21, 37],
    wand: [50, 27, 25, 50],
    bed: [50, 78, 96, 96],
    child: [23, 134, 38, 49],
    fairy: [81, 24, 38, 38],
    coin: [50, 84, 48, 48],
    pillow: [50, 75, 46, 32],
    tooth: [57, 134, 27, 27],
  },
};
const MAGIC_MS = 750;
/** How far the wand sinks into the headboard, as a share of its length. */
const PLUNGE = 0.52;
const PLUNGED = `translateY(${PLUNGE * 100}%)`;

export class Bedtime {
  #bed = new MagicBed();
  #stick = picture("tooth-fairy/wand", "layer");
  wand = div("thing", div("layer wand-slot", this.#stick));
  coin = div("big-coin", picture("tooth-fairy/coin", "layer"));
  /** What a child touches to lift the pillow. It is drawn with the bed. */
  pillow = div("thing pillow-touch", picture("tooth-fairy/pillow", "layer"));
  /** The tooth in the child's hand. */
  tooth = div("thing", div("bubble", picture("tooth-fairy/tooth")));
  #child = picture("tooth-fairy/tooth");
  #fairy = picture("tooth-fairy/fairy");
  #night = div("night");
  #burst = picture("icons/burst", "burst");
  /** @type {Character | undefined} */
  #character;
  #stage;
  #pace;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#pace = stage.pace;
    this.scene = new Scene(
      this.#pace,
      "bedtime",
      {
        burst: this.#burst,
        ground: div("ground"),
        rug: div("scene-rug"),
        window: picture("tooth-fairy/prop-window"),
        night: this.#night,
        lamp: picture("tooth-fairy/prop-lamp"),
        bed: this.#bed.node,
        wand: this.wand,
        child: this.#child,
        fairy: this.#fairy,
        coin: this.coin,
        pillow: this.pillow,
        tooth: this.tooth,
      },
      STAGINGS,
    );
    stage.floor.append(this.scene.node);
    stage.toys.add("bedtime-fairy", this.#fairy, { sound: "fairy", motion: "twirl" });
    this.#bed.liftBy(this.pillow);
    followFinger(this.wand, ({ from, to }) => {
      this.#stick.style.transform = `translateY(${within((to.y - from.y) / 2, 0, PLUNGE) * 100}%)`;
    });
    const held = /** @type {HTMLElement} */ (this.tooth.firstElementChild);
    followFinger(this.tooth, ({ from, to }) => {
      held.style.transform = `translate(${(to.x - from.x) * 100}%, ${(to.y - from.y) * 100}%)`;
    });
  }

  /**
   * Sets the scene with the pillow down. With no character, there is only the bed.
   * @param {Character} [character]
   * @param {{isAsleep?: boolean}} [when] until then the child holds the tooth
   */
  set(character, { isAsleep = false } = {}) {
    this.#character = character;
    this.#setAsleep(isAsleep);
    this.#pose("");
    this.#bed.makeUp();
    letGo(this.#stick);
    this.tooth.hidden = isAsleep || !character;
    this.#burst.hidden = this.coin.hidden = this.#fairy.hidden = true;
  }

  /** The tooth goes under the pillow, and the child jumps in after it. */
  async tuckIn() {
    const { air } = this.#stage;
    const character = this.#character;
    const held = /** @type {HTMLElement} */ (this.tooth.firstElementChild);
    const from = air.boxOf(held);
    letGo(held);
    this.tooth.hidden = true;
    this.#pace.movingSound("pillow");
    this.#bed.hold("tooth");
    const flight = character && air.fly(picture("tooth-fairy/tooth"), from, this.#bed.treasure, 350, 1);
    await Promise.all([this.#bed.lift(this.#pace), flight]);
    this.#pace.sound("pillow");
    const [floor, bed] = [air.boxOf(this.#child), air.boxOf(this.#bed.node)];
    this.#child.hidden = true;
    const jumper = character && picture(poseOf(character, "cheer"), "", character.seat);
    await Promise.all([
      this.#bed.lower(this.#pace),
      jumper && air.fly(jumper, floor, { ...floor, x: bed.x, y: bed.y }, 320, 1),
    ]);
    this.#setAsleep(true);
  }

  /**
   * @param {() => Promise<unknown>} exclaim called at the moment of surprise
   * @param {() => Promise<unknown>} [beforeLifting]
   */
  async conjure(exclaim, beforeLifting) {
    this.#pace.movingSound("wand");
    await this.#pace.animate(
      this.#stick,
      { transform: [letGo(this.#stick, PLUNGED), PLUNGED] },
      220,
      "ease-in",
    );

    redraw(this.#fairy, "tooth-fairy/fairy");
    this.#fairy.hidden = false;
    this.#pace.movingSound("suspense", { seconds: this.#pace.scaled(MAGIC_MS) / 1000 });
    const creep = [
      "translate(-190%, -50%) scale(.2)",
      "translate(-150%, -30%) scale(.6) rotate(-8deg)",
      "translate(-80%, -45%) scale(.85) rotate(6deg)",
      "none",
    ];
    await Promise.all([
      this.#pace.animate(this.#fairy, { transform: creep }, MAGIC_MS),
      this.#bed.tremble(this.#pace, MAGIC_MS),
      sparkle(this.#pace, this.wand, "tooth-fairy/sparkle", MAGIC_MS),
    ]);
    await this.#pace.wait(150);
    this.#setAsleep(false);
    this.#pose("oops");
    this.#bed.hold("coin");
    await beforeLifting?.();

    await this.#bed.lift(this.#pace);
    this.#bed.hold(null);
    this.#pace.sound("coin");
    redraw(this.#fairy, "tooth-fairy/fairy-cheer");
    this.#pose("cheer");
    this.#burst.hidden = this.coin.hidden = false;
    sparkle(this.#pace, this.coin, "tooth-fairy/sparkle");
    await Promise.all([
      this.#pace.wait(650),
      this.#pace.animate(this.coin, { transform: ["scale(.4)", "none"] }, 500, SPRING),
      this.#pace.animate(this.#burst, { opacity: [0, 1] }, 200),
      this.#pace.jump(this.#child),
      exclaim(),
    ]);
  }

  /** @param {boolean} isAsleep */
  #setAsleep(isAsleep) {
    this.#bed.putToBed(isAsleep ? this.#character : undefined);
    this.#child.hidden = isAsleep || !this.#character;
    this.#night.hidden = !isAsleep;
  }

  /** @param {"" | "cheer" | "oops"} pose */
  #pose(pose) {
    if (this.#character) redraw(this.#child, poseOf(this.#character, pose), this.#character.seat);
  }
}
