/** This game's spare parts. */

import * as limits from "../../../rules/limits.js";
import { picture } from "../../../ui/art.js";
import { numbersWithin } from "../../excerpts.js";
import { MagicBed } from "../magic-bed.js";
import { CARDS } from "../rules/edition.js";
import { bedPart } from "./bed.js";
import { cardsPart } from "./cards.js";

/** @import { PartsPlan } from "../../manifest.js" */
/** @import { FairyEdition } from "../types.js" */

/** @type {PartsPlan["PARTS"]} */
export const PARTS = {
  cards: {
    build: cardsPart,
    likeness: () => [picture("tooth-fairy/card-back"), picture("tooth-fairy/card-comes-out")],
  },
  bed: { build: bedPart, likeness: () => [new MagicBed().node, picture("tooth-fairy/wand")] },
};

export const SPINNER_SCENERY = {
  room: "bedtime",
  window: "tooth-fairy/prop-window",
  toy: "tooth-fairy/prop-bunny",
};

/** @type {PartsPlan["spun"]} */
export function spun(number) {
  return ["line.fairy.spun", { number }];
}

/** @param {FairyEdition} edition */
export function writeExcerpt({ deck }) {
  return `deck=${CARDS.map((card) => deck[card] ?? 0)}`;
}

/** @type {PartsPlan["readExcerpt"]} */
export function readExcerpt(sectors, fields) {
  const spinner = numbersWithin(sectors, 1, limits.SPACES);
  const deck = numbersWithin((fields.get("deck") ?? "").split(","), 0, limits.CARDS);
  if (!spinner || deck?.length !== CARDS.length) return null;
  const cards = deck.reduce((sum, count) => sum + count);
  return cards > 0 && cards <= limits.CARDS ? { spinner, deck } : null;
}
