/** The kit's rules, for a browser to print. printing/tooth_fairy has them for the PDF. */

/** @type {import("../manifest.js").PrintedRules} */
export function printedRules({ deck }) {
  const step = (/** @type {string} */ name) => [`kit.fairy.${name}`, `kit.fairy.${name}.note`];
  const thing = (/** @type {string} */ name) => [name, `kit.fairy.${name}`];
  const cards = Object.keys(deck).filter((card) => deck[card] > 0);
  const things = ["space.wobbly", ...cards.map((card) => `card.${card}`), "space.bed"];
  return [step("ready"), step("spin"), ...things.map(thing), step("win")];
}
