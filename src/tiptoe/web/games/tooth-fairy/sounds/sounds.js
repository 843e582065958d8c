/** This game's own sounds, each with its gain. */

import { levelled } from "../../../sound/sounds.js";
import * as bedroom from "./bedroom.js";
import * as teeth from "./teeth.js";

export const SOUNDS = levelled(
  { ...bedroom, ...teeth },
  {
    doorbell: -18,
    lullaby: -16,
    coin: -15,
    fairy: -17,
    found: -14,
    pillow: -16,
    pop: -14,
    wand: -15,
    wobble: -13,
  },
);
