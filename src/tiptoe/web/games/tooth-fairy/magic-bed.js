/** The Magic Bed, with its pillow and whatever is under it. */

import { SPRING } from "../../stage/pace.js";
import { picture, redraw } from "../../ui/art.js";
import { div } from "../../ui/dom.js";

/** @import { Pace } from "../../stage/pace.js" */

const LIFTED = "translate(20%, -24%) rotate(22deg) scale(.8)";

export class MagicBed {
  treasure = picture("tooth-fairy/tooth", "treasure");
  pillow = picture("tooth-fairy/pillow", "layer");
  node = div("magic-bed", picture("tooth-fairy/bed", "layer"), this.treasure, this.pillow);

  /** @param {"tooth" | "coin" | null} thing */
  hold(thing) {
    this.treasure.hidden = !thing;
    if (thing) redraw(this.treasure, `tooth-fairy/${thing}`);
  }

  /** @param {boolean} up */
  setPillow(up) {
    this.pillow.style.transform = up ? LIFTED : "";
  }

  /** @param {Pace} pace */
  lift(pace) {
    this.setPillow(true);
    return pace.animate(this.pillow, { transform: ["none", LIFTED] }, 350, SPRING);
  }

  /** @param {Pace} pace */
  lower(pace) {
    this.setPillow(false);
    return pace.animate(this.pillow, { transform: [LIFTED, "none"] }, 280);
  }

  /**
   * @param {Pace} pace
   * @param {number} ms
   */
  tremble(pace, ms) {
    return pace.rock(this.pillow, 3.5, 7, ms);
  }
}
