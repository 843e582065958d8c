/** The fairy's party, on the bedroom's rug. */

import { sparkle } from "../../stage/sparkles.js";
import { picture } from "../../ui/art.js";
import { div, range } from "../../ui/dom.js";
import { MagicBed } from "./magic-bed.js";

/** @import { Tabletop } from "../../stage/tabletop.js" */
/** @import { Party } from "../manifest.js" */

const STAGINGS = {
  wide: {
    ground: [80, 112, 600, 110],
    rug: [67, 84, 134, 37],
    window: [20, 30, 28, 28],
    bed: [67, 40, 48, 48],
    fairy: [116, 27, 30, 30],
    children: [67, 56, 104, 44],
    keepsakes: [67, 72, 104, 20],
    gifts: [67, 90, 104, 19],
  },
  tall: {
    ground: [50, 222, 400, 300],
    rug: [50, 105, 122, 43],
    window: [15, 34, 28, 28],
    bed: [48, 51, 50, 50],
    fairy: [81, 35, 36, 36],
    children: [50, 76, 98, 44],
    keepsakes: [50, 93, 98, 20],
    gifts: [50, 113, 98, 20],
  },
};

/**
 * @param {Tabletop} stage
 * @param {number[]} coins each child's
 * @returns {Party}
 */
export function party({ toys, pace }, coins) {
  const bed = new MagicBed();
  bed.makeUp();
  const fairy = div("resident", picture("tooth-fairy/fairy-cheer", "layer waving"));
  const shower = () => sparkle(pace, fairy, "tooth-fairy/sparkle");
  toys.add("party-fairy", fairy, { sound: "fairy", motion: "twirl", also: shower });
  // A child with no coin has a tooth to come, and the fairy's wave.
  const keepsakes = coins.map((count) =>
    div("coins", ...range(count || 1).map(() => picture(`tooth-fairy/${count ? "coin" : "tooth"}`))),
  );
  const behind = {
    ground: div("ground"),
    window: picture("tooth-fairy/prop-window"),
    bed: bed.node,
    rug: div("scene-rug"),
    fairy,
  };
  return { behind, inFront: {}, stagings: STAGINGS, keepsakes };
}
