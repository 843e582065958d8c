/** The kit's words, for a browser to print. printing/tooth_fairy has them for the PDF. */

/** @import { Entry, PrintedKit } from "../manifest.js" */

/**
 * @param {{deck: Record<string, number>}} edition
 * @returns {PrintedKit}
 */
export function printedKit({ deck }) {
  /** @type {(name: string) => Entry} */
  const thing = (name) => [`tooth-fairy/${name.replace(".", "-")}`, name, `kit.fairy.${name}`];
  const cards = Object.keys(deck).filter((card) => deck[card] > 0);
  return {
    rules: [
      ["tooth-fairy/smile", "kit.fairy.ready"],
      ["tooth-fairy/space-again", "kit.fairy.spin"],
      ...["space.wobbly", ...cards.map((card) => `card.${card}`), "space.bed"].map(thing),
      ["tooth-fairy/coin", "kit.fairy.win"],
    ],
    pieces: [
      ["tooth-fairy/smile", "kit.smiles"],
      ["tooth-fairy/tooth", "kit.teeth"],
      ["tooth-fairy/coin", "kit.coins"],
      ["tooth-fairy/wand", "kit.pillow"],
      ["tooth-fairy/card-back", "kit.cards"],
    ],
    values: {},
    names: [],
  };
}
