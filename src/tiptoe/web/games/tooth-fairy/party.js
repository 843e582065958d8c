/** The fairy's party, on the bedroom's rug. */

import { sparkle } from "../../stage/sparkles.js";
import { picture } from "../../ui/art.js";
import { div, range } from "../../ui/dom.js";
import { MagicBed } from "./magic-bed.js";

/** @import { Tabletop } from "../../stage/tabletop.js" */
/** @import { Party } from "../manifest.js" */

const STAGINGS = {
  wide: {
    ground: [80, 116, 600, 110],
    rug: [67, 86, 132, 26],
    window: [20, 32, 32, 32],
    bed: [67, 44, 50, 50],
    fairy: [114, 31, 34, 34],
    children: [67, 68, 104, 44],
    keepsakes: [67, 87, 104, 20],
  },
  tall: {
    ground: [50, 222, 400, 300],
    rug: [50, 108, 104, 28],
    window: [15, 34, 28, 28],
    bed: [48, 56, 48, 48],
    fairy: [81, 35, 36, 36],
    children: [50, 88, 98, 44],
    keepsakes: [50, 108, 98, 20],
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
