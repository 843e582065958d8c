/** This game's own sounds, each with its gain. */

import { levelled } from "../../../sound/sounds.js";
import * as teeth from "./teeth.js";

export const SOUNDS = levelled(teeth, {
  coin: -15,
  fairy: -17,
  found: -14,
  pillow: -16,
  pop: -14,
  wand: -15,
  wobble: -13,
});
