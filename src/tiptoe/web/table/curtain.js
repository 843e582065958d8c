/** Things that last only as long as a situation does. */

import { picture } from "../common/art.js";
import { div } from "../common/dom.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @template {HTMLElement} E
 * @param {AbortSignal} over
 * @param {HTMLElement} parent
 * @param {E} node
 */
export function showUntil(over, parent, node) {
  if (over.aborted) return node;
  parent.append(node);
  over.addEventListener("abort", () => node.remove());
  return node;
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
 * A sheet in front of the board. It moves nothing, and leaves the caption and the menu in reach.
 * @param {Stage} stage
 * @param {AbortSignal} over
 * @param {string} name its class
 * @param {Child[]} content
 */
export function drawCurtain(stage, over, name, ...content) {
  return showUntil(over, stage.floor, div(`curtain ${name}`, div("sheet", ...content)));
}

/**
 * A big round picture, fit to be the thing that glows.
 * @param {string} icon
 */
export function roundThing(icon) {
  return div("thing round", picture(`icons/${icon}`));
}
