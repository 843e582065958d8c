/** Timers that run only while someone can see the table, so that nothing is said or played unseen. */

/** How often to look whether the table is back in view. */
const GLANCE_MS = 250;

function isInView() {
  return !document.hidden && !document.querySelector("dialog[open]");
}

/**
 * Acts after a while. If the tab is hidden or a menu is open by then, the while starts again afterwards.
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
