/** Timers that end with whatever they belong to. */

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
 * For whatever may draw when the page is hidden. If it is being closed, this never acts: a browser treats
 * the images of a closing page as beacons, which the content security policy refuses.
 * @param {() => unknown} act
 */
export function afterThisEvent(act) {
  setTimeout(act);
}
