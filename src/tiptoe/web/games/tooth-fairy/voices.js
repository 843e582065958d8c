/** What a family can record for this game. */

import { t } from "../../i18n/i18n.js";

/** What to say, and the lines that it stands for. */
const LINES = {
  "family.line.place": ["place"],
  "line.fairy.hop.3": ["hop"],
  "line.fairy.draw": ["draw"],
  "line.fairy.pull": ["pull"],
  "line.fairy.courage": ["courage"],
  "line.fairy.lost": ["lost"],
  "line.fairy.stayed": ["stayed", "card.no-luck", "no-tooth", "backpack-full"],
  "line.fairy.pillow": ["pillow"],
  "line.fairy.wand": ["wand"],
  "line.fairy.lift": ["lift"],
  "line.fairy.coin": ["coin"],
};

export const COUNTED = ["line.fairy.spun"];

export function lines() {
  return Object.entries(LINES).map(([key, lines]) => ({
    text: t(key),
    lines: lines.map((line) => `line.fairy.${line}`),
  }));
}
