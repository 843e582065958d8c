/** The edition's own spinner. It decides nothing: it slows onto the sector that it is told. */

import { picture } from "../ui/art.js";
import { div, range, svg } from "../ui/dom.js";
import { followFinger } from "./drag.js";

/** @import { Step } from "../types.js" */
/** @import { Drag } from "./drag.js" */
/** @import { Pace } from "./pace.js" */
/**
 * @typedef {string | number} Sector as an edition lists it
 * @typedef {(sector: any) => {fill: string, name: string, symbol: HTMLElement}} Painter how a game shows one
 */

const SPIN_MS = 900;
/** In degrees. A tap slides less than this. */
const LEAST_FLICK = 10;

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
 * A sector's symbol on a disc of its colour.
 * @param {Painter} paint
 * @param {Sector} sector
 */
export function badgeOf(paint, sector) {
  const { fill, symbol } = paint(sector);
  const badge = div("sector-badge", symbol);
  badge.style.background = fill;
  return badge;
}

export class Wheel {
  #paint;
  #sectors;
  #disc;
  #result = div("wheel-result");
  #angle = 0;
  /** How far a finger has turned it from there, in degrees clockwise. */
  #turned = 0;

  /**
   * @param {Painter} paint
   * @param {Sector[]} sectors
   */
  constructor(paint, sectors) {
    this.#paint = paint;
    const fills = sectors.map((sector) => paint(sector).fill);
    this.#sectors = sectors;
    this.#disc = div("wheel-disc", drawSectors(fills), ...sectors.map((_, i) => this.#symbol(i)));
    /** Give it a size with `place`, or with a width, a height and a font size that are all equal. */
    this.node = div("wheel thing", this.#disc, picture("icons/pointer", "wheel-pointer"), this.#result);
    this.#result.hidden = true;
    this.node.dataset.wheel = "";
    followFinger(this.node, (drag) => this.#turn(drag));
  }

  /**
   * @param {Pace} pace
   * @param {Sector} sector
   * @param {number} [choice] picks among equal sectors, so that every device shows the same one
   */
  async spin(pace, sector, choice = 0) {
    const [from, way] = [this.#angle + this.#turned, this.#turned < -LEAST_FLICK ? -1 : 1];
    this.point(sector, choice);
    this.#result.hidden = true;
    pace.movingSound("spinner", { seconds: pace.scaled(SPIN_MS) / 1000 });
    // It goes on from where it was let go, the way that it was flicked, for about two turns.
    const start = from + 360 * (Math.round((this.#angle - from) / 360) - 2 * way);
    const transform = [`rotate(${start}deg)`, `rotate(${this.#angle}deg)`];
    await pace.animate(this.#disc, { transform }, SPIN_MS, "cubic-bezier(.15, .6, .25, 1)");
  }

  /**
   * @param {Sector} sector
   * @param {number} [choice]
   */
  point(sector, choice = 0) {
    const equal = range(this.#sectors.length).filter((index) => this.#sectors[index] === sector);
    this.#angle = (-equal[choice % equal.length] * 360) / this.#sectors.length;
    this.#turned = 0;
    this.#disc.style.transform = `rotate(${this.#angle}deg)`;
    // At rest every symbol stands upright, for a child who is only learning to tell a 6 from a 9.
    this.#disc.style.setProperty("--upright", `${-this.#angle}deg`);
  }

  /**
   * Points where it was left by some earlier steps.
   * @param {Step[]} steps
   */
  recall(steps) {
    const spins = steps.flatMap(({ version, events }) =>
      events.flatMap(({ type, sector }) => (type === "spun" ? [{ sector, version }] : [])),
    );
    const { sector, version } = spins.pop() ?? { sector: this.#sectors[0], version: 0 };
    this.point(sector, version);
  }

  /**
   * Shows a result large over the wheel, for a child to match or to count.
   * @param {Pace} pace
   * @param {Sector | null} sector null takes it down
   */
  announce(pace, sector) {
    this.#result.hidden = sector === null;
    if (sector === null) return;
    this.#result.replaceChildren(badgeOf(this.#paint, sector));
    return pace.appear(this.#result, 200);
  }

  /** @param {Drag} drag */
  #turn({ from, to }) {
    const turned = ((Math.atan2(to.y, to.x) - Math.atan2(from.y, from.x)) * 180) / Math.PI;
    // A finger that goes round and round keeps counting.
    this.#turned = turned + 360 * Math.round((this.#turned - turned) / 360);
    this.#disc.style.transform = `rotate(${this.#angle + this.#turned}deg)`;
  }

  /** @param {number} index */
  #symbol(index) {
    const count = this.#sectors.length;
    const side = Math.min(0.25, 1.9 / count);
    const reach = 0.445 - side * 0.6;
    const angle = (index / count) * 2 * Math.PI;
    const node = div("wheel-symbol", this.#paint(this.#sectors[index]).symbol);
    Object.assign(node.style, {
      fontSize: `${side}em`,
      left: `${50 + 100 * reach * Math.sin(angle)}%`,
      top: `${50 - 100 * reach * Math.cos(angle)}%`,
    });
    return node;
  }
}

/** @param {string[]} fills */
function drawSectors(fills) {
  /** @param {number} edge */
  const rim = (edge) => {
    const angle = (edge / fills.length) * 2 * Math.PI;
    return `${45 * Math.sin(angle)} ${-45 * Math.cos(angle)}`;
  };
  const slices = fills.map((fill, i) =>
    fills.length === 1
      ? svg("circle", { r: 45, fill })
      : svg("path", { d: `M0 0L${rim(i - 0.5)}A45 45 0 0 1 ${rim(i + 0.5)}Z`, fill }),
  );
  const frame = svg("circle", { r: 48.8, fill: "#FFF7E6", "stroke-width": 2.4 });
  return svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, frame, ...slices);
}
