/** Lets the thing that glows move under a finger. It is only for the feel: letting go acts, just as a tap does. */

/** @import { Point } from "../ui/dom.js" */
/** @typedef {{from: Point, to: Point}} Drag both from the middle of the thing, in its widths */

/**
 * @param {HTMLElement} thing
 * @param {(drag: Drag) => void} follow
 * @param {HTMLElement} [handle] where the finger may come down, if that is more than the thing
 */
export function followFinger(thing, follow, handle = thing) {
  const isGlowing = () => thing.classList.contains("ready");
  handle.addEventListener("pointerdown", (down) => {
    if (!isGlowing()) return;
    const { left, top, width, height } = thing.getBoundingClientRect();
    const pointOf = (/** @type {PointerEvent} */ { clientX, clientY }) => ({
      x: (clientX - left - width / 2) / width,
      y: (clientY - top - height / 2) / width,
    });
    const held = new AbortController();
    /** @param {PointerEvent} event */
    const track = (event) => {
      if (!isGlowing()) held.abort();
      else if (event.pointerId === down.pointerId) follow({ from: pointOf(down), to: pointOf(event) });
    };
    addEventListener("pointermove", track, { signal: held.signal });
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, () => held.abort(), { signal: held.signal });
  });
}

/**
 * Takes a part from wherever a finger left it.
 * @param {HTMLElement} part
 * @param {string} [place] its transform from now on
 * @returns {string} the transform that it had, to animate from
 */
export function letGo(part, place = "") {
  const held = part.style.transform || "none";
  part.style.transform = place;
  return held;
}
