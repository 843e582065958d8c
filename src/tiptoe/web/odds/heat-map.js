/** The board, with each space coloured by how often pieces land on it. */

import { isDrawn, picture } from "../common/art.js";
import { div, place, square, svg } from "../common/dom.js";
import { hasWords, t } from "../common/words.js";
import { layOut } from "../table/path.js";
import { badgeOf } from "../table/wheel.js";
import { figure, table } from "./charts.js";
import { number } from "./numbers.js";

/** @import { Edition } from "../common/types.js" */

/** From the fewest landings to the most. Each is darker than the last, so the map also reads in grey. */
const HEAT = ["#FFFBF0", "#FFEBA8", "#FFD447", "#FFB23E", "#FF8C4A", "#FA7379"];

/**
 * @param {Edition} edition
 * @param {number[]} landings
 */
export function heatMap(edition, landings) {
  const spaces = spacesOf(edition);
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
    [board(edition, discs), div("key", t("odds.land.seldom"), scale, t("odds.land.often"))],
    table(t("odds.land.title"), [t("odds.space"), t("odds.landings")], rows),
  );
}

/** @param {Edition} edition */
function spacesOf(edition) {
  if (edition.game === "tooth-fairy") {
    return edition.board.map((kind) => ({
      name: t(`space.${kind}`),
      symbol: picture(`tooth-fairy/space-${kind}`),
    }));
  }
  return edition.track.map(({ color, noise }) => {
    const noiseName = hasWords(`noise.${noise}`) ? t(`noise.${noise}`) : noise;
    return {
      name: [t(`color.${color}`), noiseName].filter(Boolean).join(", "),
      symbol: isDrawn(`noises/${noise}`) ? picture(`noises/${noise}`) : badgeOf(color),
    };
  });
}

/**
 * Lays the spaces out as the table does, and again whenever its size changes.
 * @param {Edition} edition
 * @param {HTMLElement[]} discs
 */
function board(edition, discs) {
  const isTrack = edition.game === "wake-daddy";
  const layers = isTrack ? ["bed", "daddy-asleep", "nightcap", "blanket"] : ["bed", "pillow"];
  const bed = div("heat-bed", ...layers.map((layer) => picture(`${edition.game}/${layer}`)));
  const ends = isTrack && div("heat-ends", picture("wake-daddy/child-bed"), picture("wake-daddy/fridge"));
  const path = svg(isTrack ? "polyline" : "polygon");
  const node = div("heat-board", svg("svg", {}, path), bed, ends, ...discs);
  const watcher = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    if (!node.isConnected) watcher.disconnect();
    if (!width) return;
    const side = Math.min(width, height) / 5;
    const corner = isTrack ? { width: side * 1.7, height: side } : undefined;
    const { spots, size, middle } = layOut({ width, height, count: discs.length, corner });
    for (const [i, spot] of spots.entries()) place(discs[i], square(spot, size));
    place(bed, middle);
    if (ends && corner) place(ends, { x: corner.width / 2, y: height - side / 2, ...corner });
    path.setAttribute("points", spots.map(({ x, y }) => `${x},${y}`).join(" "));
    path.setAttribute("stroke-width", String(size * 0.45));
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
