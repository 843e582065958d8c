/**
 * Time at the table. Everything that moves or waits goes through here, so that the speed setting,
 * reduced motion and skipping ahead apply to all of it. Callers put the page in its final state
 * first and animate towards it, so an animation can be cut short at any moment.
 */

import { reducedMotion, settings } from "../common/settings.js";
import { play } from "../sound/speaker.js";

const RATES = { slow: 0.7, normal: 1, fast: 1.8 };
const CATCHING_UP = 3;
export const SPRING = "cubic-bezier(.3, 1.5, .5, 1)";

let skipping = false;
let behind = false;
/** @type {Set<() => void>} */
const underWay = new Set();

/** Whether things simply appear where they belong. */
export function instant() {
  return skipping || reducedMotion();
}

export function isSkipping() {
  return skipping;
}

/** Whether there is time to let the narrator finish. */
export function leisurely() {
  return !instant() && !behind;
}

/** @param {boolean} on */
export function setSkipping(on) {
  skipping = on;
  if (on) cutShort();
}

/** @param {boolean} on */
export function setBehind(on) {
  behind = on;
}

/** Ends whatever is under way now. What comes after it plays as usual. */
export function cutShort() {
  for (const end of underWay) end();
}

/** @param {number} ms at normal speed */
export function scaled(ms) {
  return ms / (behind ? CATCHING_UP : RATES[settings.speed]);
}

/**
 * Waits for something, unless it is cut short first.
 * @param {Promise<unknown>} promise
 * @param {() => void} [tidy]
 * @returns {Promise<void>}
 */
export function until(promise, tidy) {
  return new Promise((resolve) => {
    const end = () => {
      if (underWay.delete(end)) tidy?.();
      resolve();
    };
    underWay.add(end);
    promise.then(end, end);
  });
}

/**
 * Real time, whatever the settings.
 * @param {number} ms
 */
export async function pause(ms) {
  if (!skipping && ms > 0) await until(new Promise((resolve) => setTimeout(resolve, ms)));
}

/** @param {number} ms */
export async function wait(ms) {
  if (!instant()) await pause(scaled(ms));
}

/**
 * @param {Element} node
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames of transform and opacity only, which need no painting
 * @param {number} ms
 * @param {string} [easing]
 */
export async function animate(node, frames, ms, easing = "ease-in-out") {
  if (instant()) return;
  const animation = node.animate(frames, { duration: scaled(ms), easing });
  await until(animation.finished, () => animation.cancel());
}

/**
 * Pops into view or, with reduced motion, fades in where it is.
 * @param {Element} node
 * @param {number} [ms]
 */
export async function appear(node, ms = 350) {
  if (reducedMotion() && !skipping) node.animate({ opacity: [0, 1] }, 200);
  await animate(node, { transform: ["scale(0)", "none"] }, ms, SPRING);
}

/**
 * Rocks from side to side.
 * @param {Element} node
 * @param {number} degrees
 * @param {number} times
 * @param {number} ms
 */
export function rock(node, degrees, times, ms) {
  const swings = Array.from({ length: times * 2 }, (_, i) => `rotate(${i % 2 ? degrees : -degrees}deg)`);
  return animate(node, { transform: ["rotate(0)", ...swings, "rotate(0)"] }, ms);
}

/**
 * Jumps on the spot.
 * @param {Element} node
 * @param {number} [ms]
 */
export function jump(node, ms = 450) {
  return animate(node, { transform: ["none", "translateY(-22%) scale(1.08)", "none"] }, ms);
}

/** @type {typeof play} */
export function sound(name, options) {
  if (!skipping) play(name, options);
}

/**
 * The sound of a movement. With nothing moving, a step's worth of these would all come at once.
 * @type {typeof play}
 */
export function movingSound(name, options) {
  if (!instant()) play(name, options);
}
