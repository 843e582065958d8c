/**
 * The things that answer an idle touch. A poke is for fun alone: it changes nothing, and nothing waits for it.
 */

import { picture } from "../ui/art.js";

/** @import { Pace } from "./pace.js" */
/**
 * @typedef {object} Toy
 * @property {string} sound
 * @property {keyof typeof MOTIONS} motion
 * @property {HTMLElement} [part] what moves, if not the whole of it
 * @property {() => unknown} [also] whatever else it does
 * @property {() => unknown} [surprise] what it does besides, on every third poke
 */

const MOTION_MS = 480;
/** However fast it is drummed on, a toy sounds no more often than this. */
const REST_MS = 180;

/** @type {(frame: (amount: number) => string, ...amounts: number[]) => string[]} */
const through = (frame, ...amounts) => ["none", ...amounts.map(frame), "none"];

const MOTIONS = {
  wobble: through((turn) => `rotate(${turn}deg)`, -9, 8, -5, 3),
  ring: through((turn) => `rotate(${turn}deg)`, -22, 22, -22, 22, -14, 14),
  sway: through((lean) => `skewX(${lean}deg)`, 16, -12, 7),
  nod: through((turn) => `translateY(${turn / 2}%) rotate(${turn}deg)`, 24, 0, 24),
  tumble: through((turn) => `translateX(${turn}%) rotate(${turn * 2}deg)`, 18, 24, 24),
  roll: through((way) => `translateX(${way}%)`, 40, -30),
  shake: through((way) => `translateX(${way}%)`, -8, 8, -8, 8, -8, 8),
  bounce: through((rise) => `translateY(${-rise}%)`, 55, 0, 25, 0, 8),
  hop: through((rise) => `translateY(${-rise}%) rotate(${rise / 3}deg)`, 28, 0, 28),
  float: through((rise) => `translate(${rise / 5}%, ${-rise}%)`, 30, 45, 30),
  pounce: through((reach) => `translate(${reach}%, ${-Math.abs(reach)}%) scale(1.15)`, -8, 32),
  squash: through((by) => `scale(${1 + by}, ${1 - by})`, 0.25, -0.15, 0.08),
  stretch: through((by) => `scale(${1 - by / 2}, ${1 + by})`, 0.35, 0.35),
  swell: through((by) => `scale(${by})`, 1.45, 1.45),
  throb: through((by) => `scale(${by})`, 1.25, 1, 1.25, 1, 1.25),
  flap: through((by) => `scaleX(${by})`, 0.6, 1.2, 0.6, 1.2),
  flip: through((by) => `scaleX(${by})`, -1, -1),
  twirl: ["rotate(0)", "rotate(180deg) scale(1.2)", "rotate(360deg)"],
};

export class Toys {
  /** Tells the other devices at a shared table. @type {(name: string) => void} */
  onpoke = () => {};
  #pace;
  /** @type {Map<string, Toy & {node: HTMLElement, pokes: number, last: number}>} */
  #toys = new Map();

  /**
   * @param {HTMLElement} floor
   * @param {Pace} pace
   */
  constructor(floor, pace) {
    this.#pace = pace;
    floor.addEventListener("pointerdown", ({ target }) => {
      const touched = target instanceof Element ? target.closest("[data-toy], button") : null;
      const name = touched?.getAttribute("data-toy");
      if (name && this.poke(name)) this.onpoke(name);
    });
  }

  /**
   * @param {string} name the same on every device
   * @param {HTMLElement} node
   * @param {Toy} toy
   */
  add(name, node, toy) {
    node.dataset.toy = name;
    this.#toys.set(name, { ...toy, node, pokes: 0, last: Number.NEGATIVE_INFINITY });
  }

  /**
   * @param {string} name
   * @returns {boolean} whether it answered
   */
  poke(name) {
    const toy = this.#toys.get(name);
    if (!toy || performance.now() - toy.last < REST_MS) return false;
    toy.last = performance.now();
    toy.pokes += 1;
    this.#pace.sound(toy.sound, { soft: true });
    const still = this.#pace.settings.reducedMotion;
    const frames = still ? { opacity: [1, 0.4, 1] } : { transform: MOTIONS[toy.motion] };
    (toy.part ?? toy.node).animate(frames, { duration: MOTION_MS, easing: "ease-in-out" });
    toy.also?.();
    if (toy.pokes % 3 === 0) toy.surprise?.();
    return true;
  }
}

/**
 * Something jumps out from behind a toy, and goes back.
 * @param {Pace} pace
 * @param {HTMLElement} toy
 * @param {string} drawing
 */
export async function popOut(pace, toy, drawing) {
  const hidden = toy.appendChild(picture(drawing, "layer popped"));
  pace.sound("prize", { soft: true });
  const [under, out] = ["translateY(0) scale(.3)", "translateY(-70%) rotate(8deg)"];
  await (pace.instant()
    ? pace.pause(900)
    : pace.animate(hidden, { transform: [under, out, out, out, under] }, 1400));
  hidden.remove();
}
