/** Timers that end with whatever they belong to. */

import { isDialogOpen } from "./dialog.js";

/** How often to look whether the table is back in view. */
const GLANCE_MS = 250;

function isInView() {
  return !document.hidden && !isDialogOpen();
}

/**
 * @param {number} ms
 * @param {AbortSignal} over
 * @param {() => unknown} act
 */
export function after(ms, over, act) {
  if (over.aborted) return;
  const timer = setTimeout(act, ms);
  over.addEventListener("abort", () => clearTimeout(timer));
}

/**
 * @param {number} ms
 * @param {AbortSignal} over
 * @param {() => unknown} act
 */
export function every(ms, over, act) {
  if (over.aborted) return;
  const timer = setInterval(act, ms);
  over.addEventListener("abort", () => clearInterval(timer));
}

/**
 * Acts after a while. If the tab is hidden or a menu is open by then, the while starts again afterwards,
 * so that nothing is said or played unseen.
 * @param {number} ms
 * @param {AbortSignal} over
 * @param {() => unknown} act
 */
export function afterWatching(ms, over, act) {
  if (over.aborted) return;
  const glance = () => {
    timer = isInView() ? setTimeout(ring, ms) : setTimeout(glance, GLANCE_MS);
  };
  const ring = () => (isInView() ? act() : glance());
  let timer = setTimeout(ring, ms);
  over.addEventListener("abort", () => clearTimeout(timer));
}

/**
 * For whatever may draw when the page is hidden. If it is being closed, this never acts: a browser treats
 * the images of a closing page as beacons, which the content security policy refuses.
 * @param {() => unknown} act
 */
export function afterThisEvent(act) {
  setTimeout(act);
}
