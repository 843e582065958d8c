/** The Magic Bed, with its pillow and whatever is under it. */

import { picture, redraw } from "../../common/art.js";
import { div } from "../../common/dom.js";
import { animate, rock, SPRING } from "../../table/pace.js";

const LIFTED = "translate(20%, -24%) rotate(22deg) scale(.8)";

export class MagicBed {
  treasure = picture("tooth-fairy/tooth", "treasure");
  #pillow = picture("tooth-fairy/pillow", "layer");
  node = div("magic-bed", picture("tooth-fairy/bed", "layer"), this.treasure, this.#pillow);

  /** @param {"tooth" | "coin" | null} thing */
  hold(thing) {
    this.treasure.hidden = !thing;
    if (thing) redraw(this.treasure, `tooth-fairy/${thing}`);
  }

  /** @param {boolean} up */
  setPillow(up) {
    this.#pillow.style.transform = up ? LIFTED : "";
  }

  lift() {
    this.setPillow(true);
    return animate(this.#pillow, { transform: ["none", LIFTED] }, 480, SPRING);
  }

  lower() {
    this.setPillow(false);
    return animate(this.#pillow, { transform: [LIFTED, "none"] }, 380);
  }

  /** @param {number} ms */
  tremble(ms) {
    return rock(this.#pillow, 3.5, 7, ms);
  }
}
