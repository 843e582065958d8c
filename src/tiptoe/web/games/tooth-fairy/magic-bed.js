/** The Magic Bed, with its pillow, whatever is under it, and whoever is asleep on it. */

import { poseOf } from "../../stage/characters.js";
import { followFinger, letGo } from "../../stage/drag.js";
import { SPRING } from "../../stage/pace.js";
import { picture, redraw } from "../../ui/art.js";
import { div, within } from "../../ui/dom.js";

/** @import { Character } from "../../stage/characters.js" */
/** @import { Pace } from "../../stage/pace.js" */

const LIFTED = "translate(20%, -24%) rotate(22deg) scale(.8)";

export class MagicBed {
  treasure = picture("tooth-fairy/tooth", "treasure");
  pillow = picture("tooth-fairy/pillow", "layer");
  #sleeper = div("layer");
  node = div("magic-bed", picture("tooth-fairy/bed", "layer"), this.treasure, this.pillow, this.#sleeper);

  /** @param {Character | undefined} character who lies in it, if anyone */
  putToBed(character) {
    if (!character) return this.#sleeper.replaceChildren();
    this.#sleeper.replaceChildren(
      picture(poseOf(character, "asleep"), "dozing", character.seat),
      picture("tooth-fairy/quilt", "layer"),
      picture("tooth-fairy/zzz", "dreams hovering idling"),
    );
  }

  /** @param {HTMLElement} thing while it glows, the pillow rises under a finger */
  liftBy(thing) {
    followFinger(thing, ({ from, to }) => {
      const rise = within(from.y - to.y, 0, 0.4);
      this.pillow.style.transform = `translate(${rise * 20}%, ${rise * -40}%) rotate(${rise * 25}deg)`;
    });
  }

  /** @param {"tooth" | "coin" | null} thing */
  hold(thing) {
    this.treasure.hidden = !thing;
    if (thing) redraw(this.treasure, `tooth-fairy/${thing}`);
  }

  makeUp() {
    this.hold(null);
    letGo(this.pillow);
  }

  /** @param {Pace} pace */
  lift(pace) {
    return pace.animate(this.pillow, { transform: [letGo(this.pillow, LIFTED), LIFTED] }, 350, SPRING);
  }

  /** @param {Pace} pace */
  lower(pace) {
    return pace.animate(this.pillow, { transform: [letGo(this.pillow), "none"] }, 280);
  }

  /**
   * @param {Pace} pace
   * @param {number} ms
   */
  tremble(pace, ms) {
    return pace.rock(this.pillow, 3.5, 7, ms);
  }
}
