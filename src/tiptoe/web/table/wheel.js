/** The edition's own spinner. It decides nothing: it slows onto the sector that it is told. */

import { picture } from "../common/art.js";
import { div, range, svg } from "../common/dom.js";
import { animate, movingSound, SPRING, scaled, wait } from "./pace.js";

/** @typedef {string | number} Sector a colour, "star" or a number */

const SPIN_MS = 1700;

/** @type {Record<string, string>} */
const FILLS = {
  red: "#F0545C",
  yellow: "#FFD447",
  green: "#5CC96B",
  blue: "#4DA8F5",
  orange: "#FF9838",
  star: "#E9DCFF",
};
const NUMBER_FILLS = ["#D3BDFA", "#FF9EC7", "#7FE3D8", "#FFD447"];

/** @param {Sector} sector */
export function fillOf(sector) {
  return typeof sector === "number" ? NUMBER_FILLS[sector % NUMBER_FILLS.length] : FILLS[sector];
}

/**
 * A number as a numeral and, for children who cannot read one yet, as pips.
 * @param {number} count
 */
export function numeral(count) {
  const pips = count <= 9 && div("pips", ...range(count).map(() => div("pip")));
  const node = div("numeral", pips);
  node.dataset.count = String(count); // Drawn by CSS: it is part of a picture, not text to be read out.
  return node;
}

/**
 * A sector's shape, star or number. Colours need the wake-daddy art.
 * @param {Sector} sector
 */
export function symbolOf(sector) {
  if (typeof sector === "number") return numeral(sector);
  return picture(sector === "star" ? "wake-daddy/star" : `wake-daddy/shape-${sector}`);
}

/**
 * A sector's symbol on a disc of its colour.
 * @param {Sector} sector
 */
export function badgeOf(sector) {
  const badge = div("sector-badge", symbolOf(sector));
  badge.style.background = fillOf(sector);
  return badge;
}

export class Wheel {
  #sectors;
  #disc;
  #angle = 0;

  /** @param {Sector[]} sectors */
  constructor(sectors) {
    this.#sectors = sectors;
    this.#disc = div("wheel-disc", drawSectors(sectors), ...sectors.map((_, i) => this.#symbol(i)));
    /** Give it a size with `place`, or with a width, a height and a font size that are all equal. */
    this.node = div("wheel thing", this.#disc, picture("icons/pointer", "wheel-pointer"));
  }

  /**
   * @param {Sector} sector
   * @param {number} [choice] picks among equal sectors, so that every device shows the same one
   */
  async spin(sector, choice = 0) {
    const from = this.#angle;
    this.point(sector, choice);
    movingSound("spinner", { seconds: scaled(SPIN_MS) / 1000 });
    const transform = [`rotate(${from - 3 * 360}deg)`, `rotate(${this.#angle}deg)`];
    await animate(this.#disc, { transform }, SPIN_MS, "cubic-bezier(.15, .6, .25, 1)");
  }

  /**
   * @param {Sector} sector
   * @param {number} [choice]
   */
  point(sector, choice = 0) {
    const equal = range(this.#sectors.length).filter((index) => this.#sectors[index] === sector);
    this.#angle = (-equal[choice % equal.length] * 360) / this.#sectors.length;
    this.#disc.style.transform = `rotate(${this.#angle}deg)`;
    // At rest every symbol stands upright, for a child who is only learning to tell a 6 from a 9.
    this.#disc.style.setProperty("--upright", `${-this.#angle}deg`);
  }

  /**
   * Shows the result large, over the wheel, while something is said about it.
   * @param {Sector} sector
   * @param {Promise<unknown>} saying
   */
  async announce(sector, saying) {
    const result = div("wheel-result", badgeOf(sector));
    this.node.append(result);
    await Promise.all([animate(result, { transform: ["scale(0)", "none"] }, 300, SPRING), wait(800), saying]);
    result.remove();
  }

  /** @param {number} index */
  #symbol(index) {
    const count = this.#sectors.length;
    const side = Math.min(0.25, 1.9 / count);
    const reach = 0.445 - side * 0.6;
    const angle = (index / count) * 2 * Math.PI;
    const node = div("wheel-symbol", symbolOf(this.#sectors[index]));
    Object.assign(node.style, {
      fontSize: `${side}em`,
      left: `${50 + 100 * reach * Math.sin(angle)}%`,
      top: `${50 - 100 * reach * Math.cos(angle)}%`,
    });
    return node;
  }
}

/** @param {Sector[]} sectors */
function drawSectors(sectors) {
  /** @param {number} edge */
  const rim = (edge) => {
    const angle = (edge / sectors.length) * 2 * Math.PI;
    return `${45 * Math.sin(angle)} ${-45 * Math.cos(angle)}`;
  };
  const slices = sectors.map((sector, i) =>
    sectors.length === 1
      ? svg("circle", { r: 45, fill: fillOf(sector) })
      : svg("path", { d: `M0 0L${rim(i - 0.5)}A45 45 0 0 1 ${rim(i + 0.5)}Z`, fill: fillOf(sector) }),
  );
  const frame = svg("circle", { r: 48.8, fill: "#FFF7E6", "stroke-width": 2.4 });
  return svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, frame, ...slices);
}
