/** The child's own face, held up large while a tooth wobbles. */

import { followFinger } from "../../stage/drag.js";
import { holdUp } from "../../stage/flight.js";
import { div, within } from "../../ui/dom.js";
import { Smile } from "./smile.js";

/** @import { Character } from "../../stage/characters.js" */
/** @import { Tabletop } from "../../stage/tabletop.js" */
/** @import { Box } from "../../ui/dom.js" */

/** The face takes this share of a small board's height, and on a big one is no taller than this. */
const CLOSE = { share: 0.94, pixels: 480 };

/**
 * Wobbles the next tooth, and keeps the face up for whatever becomes of it.
 * @param {Tabletop} stage
 * @param {Character} character
 * @param {{teeth: number, left: number, isPulled?: boolean}} mouth `isPulled` lets the child pull it
 * @param {(tooth: Box) => Promise<unknown>} [leave] takes it away from where it was, if it comes out
 */
export function wobble(stage, character, { teeth, left, isPulled }, leave) {
  const { pace, air, board } = stage;
  const smile = new Smile(character, teeth);
  smile.show(left);
  const loose = smile.wobbly(left);
  loose.classList.add("loose");
  const crown = /** @type {HTMLElement} */ (loose.firstElementChild);
  followFinger(
    loose,
    ({ from, to }) => {
      const [across, down] = [within(to.x - from.x, -1, 1), within(to.y - from.y, -1, 1)];
      crown.style.transform = `translate(${across * 20}%, ${down * 45}%) rotate(${across * -35}deg)`;
    },
    smile.node,
  );
  const during = async (/** @type {HTMLElement} */ held) => {
    await pace.appear(held, 180);
    pace.movingSound("wobble");
    if (isPulled && stage.isHandsOn) await stage.byHand(loose, "line.fairy.pull", { others: [smile.node] });
    else await pace.rock(crown, 20, 3, 450);
    const from = air.boxOf(loose);
    if (leave) smile.show(left - 1);
    await leave?.(from);
  };
  return holdUp(
    board,
    div("close-up", smile.node),
    1,
    during,
    Math.min(CLOSE.share, CLOSE.pixels / board.clientHeight),
  );
}
