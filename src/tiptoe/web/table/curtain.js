/** What a situation puts in front of the board. */

import { div, showUntil } from "../ui/dom.js";

/** @import { Stage } from "../stage/stage.js" */
/** @import { Child } from "../ui/dom.js" */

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
