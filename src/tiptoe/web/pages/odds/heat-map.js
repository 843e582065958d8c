/** The board, with each space coloured by how often pieces land on it. */

import { t } from "../../i18n/i18n.js";
import { number } from "../../i18n/numbers.js";
import { div } from "../../ui/dom.js";
import { figure, table } from "./charts.js";

/** @import { OddsPlan } from "../../games/manifest.js" */
/** @import { Edition, Look } from "../../types.js" */

/** From the fewest landings to the most. Each is darker than the last, so the map also reads in grey. */
const HEAT = ["#FFFBF0", "#FFEBA8", "#FFD447", "#FFB23E", "#FF8C4A", "#FA7379"];

/**
 * @param {OddsPlan} plan
 * @param {Edition} edition
 * @param {Look} look
 * @param {number[]} landings
 */
export function heatMap(plan, edition, look, landings) {
  const spaces = plan.spaces(edition);
  // The scale spans a factor of two at least, so that chance cannot paint hot spots on an even board.
  const most = Math.max(...landings);
  const least = Math.min(...landings, most / 2);
  const discs = landings.map((mean, i) => {
    const shade = Math.min(Math.floor(((mean - least) / (most - least)) * HEAT.length), HEAT.length - 1);
    const value = div("heat-value", number(mean, mean < 99.95 ? 1 : 0));
    return filled(div("heat-space", spaces[i].symbol, value), HEAT[shade]);
  });
  const scale = div("heat-scale", ...HEAT.map((color) => filled(div(""), color)));
  const rows = landings.map((mean, i) => [`${i + 1}. ${spaces[i].name}`, number(mean, 2)]);
  return figure(
    [
      board((scene) => plan.furnish(scene, edition, look), discs),
      div("key", t("odds.land.seldom"), scale, t("odds.land.often")),
    ],
    table(t("odds.land.title"), [t("odds.space"), t("odds.landings")], rows),
  );
}

/**
 * The game's own board, with a disc in place of each space.
 * @param {(scene: HTMLElement) => ReturnType<OddsPlan["furnish"]>} furnish
 * @param {HTMLElement[]} discs
 */
function board(furnish, discs) {
  const scene = div("layer heat-scene");
  const room = furnish(scene);
  for (const space of room.spaces) space.remove();
  const node = div("heat-board", scene, ...discs);
  const watcher = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    if (!node.isConnected) watcher.disconnect();
    if (!width) return;
    room.layOut({ width, height });
    for (const [i, disc] of discs.entries()) disc.style.cssText += room.spaces[i].style.cssText;
  });
  watcher.observe(node);
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {string} color
 */
function filled(node, color) {
  node.style.background = color;
  return node;
}
