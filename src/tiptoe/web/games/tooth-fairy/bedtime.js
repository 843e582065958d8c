/** The close-up at the Magic Bed: the tooth goes under the pillow, the wand goes down, and a coin appears. */

import { poseOf } from "../../stage/characters.js";
import { SPRING } from "../../stage/pace.js";
import { Scene } from "../../stage/scene.js";
import { sparkle } from "../../stage/sparkles.js";
import { picture, redraw } from "../../ui/art.js";
import { div } from "../../ui/dom.js";
import { MagicBed } from "./magic-bed.js";

/** @import { Character } from "../../stage/characters.js" */
/** @import { Stage } from "../../stage/stage.js" */

const STAGINGS = {
  wide: {
    set: [160, 100],
    ground: [80, 136, 600, 110],
    burst: [80, 56, 150, 150],
    rug: [80, 98, 112, 22],
    window: [20, 22, 32, 32],
    moon: [143, 14, 18, 18],
    wand: [80, 21, 21, 42],
    bed: [80, 63, 76, 76],
    child: [23, 73, 38, 49],
    fairy: [136, 54, 46, 46],
    coin: [80, 66, 40, 40],
    pillow: [80, 60, 36, 26],
    tooth: [24, 34, 27, 27],
  },
  tall: {
    set: [100, 160],
    ground: [50, 254, 400, 300],
    burst: [50, 78, 150, 150],
    rug: [50, 146, 104, 32],
    window: [16, 18, 26, 26],
    moon: [87, 12, 16, 16],
    wand: [50, 27, 25, 50],
    bed: [50, 78, 96, 96],
    child: [23, 134, 38, 49],
    fairy: [76, 134, 44, 44],
    coin: [50, 84, 48, 48],
    pillow: [50, 75, 46, 32],
    tooth: [62, 128, 27, 27],
  },
};
const MAGIC_MS = 750;
const PLUNGED = "translateY(52%)";

export class Bedtime {
  #bed = new MagicBed();
  #stick = picture("tooth-fairy/wand", "layer");
  wand = div("thing", div("layer wand-slot", this.#stick));
  coin = div("big-coin", picture("tooth-fairy/coin", "layer"));
  /** What a child touches to lift the pillow. It is drawn with the bed. */
  pillow = div("thing pillow-touch");
  /** The tooth in the child's hand. */
  tooth = div("thing", div("bubble", picture("tooth-fairy/tooth")));
  #child = picture("tooth-fairy/tooth");
  #fairy = picture("tooth-fairy/fairy");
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
        moon: picture("tooth-fairy/prop-moon"),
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
  }

  /**
   * Sets the scene with the pillow down. With no character, there is only the bed.
   * @param {Character} [character]
   */
  set(character) {
    this.#character = character;
    this.#child.hidden = !character;
    this.#pose("");
    this.#bed.hold(null);
    this.#bed.setPillow(false);
    this.#stick.style.transform = "";
    this.#burst.hidden = this.coin.hidden = this.#fairy.hidden = this.tooth.hidden = true;
  }

  async tuckIn() {
    const { air } = this.#stage;
    const from = air.boxOf(this.tooth);
    this.tooth.hidden = true;
    this.#pace.movingSound("pillow");
    this.#bed.hold("tooth");
    const flight = this.#character && air.fly(picture("tooth-fairy/tooth"), from, this.#bed.treasure, 400, 1);
    await Promise.all([this.#bed.lift(this.#pace), flight]);
    this.#pace.sound("pillow");
    await this.#bed.lower(this.#pace);
  }

  /**
   * @param {() => Promise<unknown>} exclaim called at the moment of surprise
   * @param {() => Promise<unknown>} [beforeLifting]
   */
  async conjure(exclaim, beforeLifting) {
    this.#pace.movingSound("wand");
    this.#stick.style.transform = PLUNGED;
    await this.#pace.animate(
      this.#stick,
      { transform: ["none", "translateY(-10%)", PLUNGED] },
      300,
      "ease-in",
    );

    redraw(this.#fairy, "tooth-fairy/fairy");
    this.#fairy.hidden = false;
    this.#pace.movingSound("suspense", { seconds: this.#pace.scaled(MAGIC_MS) / 1000 });
    const swoop = [
      "translate(60%, -200%) scale(.2)",
      "translate(-150%, -90%) scale(.8)",
      "translate(-70%, -30%)",
      "none",
    ];
    await Promise.all([
      this.#pace.animate(this.#fairy, { transform: swoop }, MAGIC_MS),
      this.#bed.tremble(this.#pace, MAGIC_MS),
      sparkle(this.#pace, this.wand, "tooth-fairy/sparkle", MAGIC_MS),
    ]);
    await beforeLifting?.();

    this.#bed.hold("coin");
    await this.#bed.lift(this.#pace);
    this.#bed.hold(null);
    this.#pace.sound("coin");
    redraw(this.#fairy, "tooth-fairy/fairy-cheer");
    this.#pose("cheer");
    this.#burst.hidden = this.coin.hidden = false;
    sparkle(this.#pace, this.coin, "tooth-fairy/sparkle");
    await Promise.all([
      this.#pace.wait(750),
      this.#pace.animate(this.coin, { transform: ["scale(.4)", "none"] }, 500, SPRING),
      this.#pace.animate(this.#burst, { opacity: [0, 1] }, 200),
      this.#pace.jump(this.#child),
      exclaim(),
    ]);
  }

  /** @param {"" | "cheer"} pose */
  #pose(pose) {
    if (this.#character) redraw(this.#child, poseOf(this.#character, pose), this.#character.seat);
  }
}
