/** Just the spinner. Its result stays up, for as long as the piece takes to move. */

import { draw } from "../../rules/game.js";
import { Scene } from "../../stage/scene.js";
import { badgeOf, Wheel } from "../../stage/wheel.js";
import { picture } from "../../ui/art.js";
import { div } from "../../ui/dom.js";

/** @import { Manifest, Part, PartPlan, PartsPlan } from "../../games/manifest.js" */
/** @import { Stage } from "../../stage/stage.js" */
/** @import { Painter, Sector } from "../../stage/wheel.js" */

const STAGINGS = {
  wide: {
    set: [160, 100],
    ground: [80, 139, 600, 110],
    window: [134, 17, 26, 26],
    toy: [157, 84, 22, 22],
    wheel: [56, 46, 78, 78],
    result: [128, 56, 42, 42],
  },
  tall: {
    set: [100, 160],
    ground: [50, 288, 400, 300],
    window: [14, 116, 22, 22],
    toy: [86, 140, 24, 24],
    wheel: [50, 54, 88, 88],
    result: [50, 128, 44, 44],
  },
};

/**
 * @param {Manifest} game
 * @param {PartsPlan} plan
 * @returns {PartPlan}
 */
export function spinnerOf({ paintSector }, plan) {
  return {
    build: ({ stage, excerpt }) => spinnerPart(stage, paintSector, plan, excerpt.spinner),
    likeness: ({ spinner }) => [new Wheel(paintSector, spinner).node],
  };
}

/**
 * @param {Stage} stage
 * @param {Painter} paint
 * @param {PartsPlan} plan
 * @param {Sector[]} spinner
 * @returns {Part}
 */
function spinnerPart({ story, pace }, paint, plan, spinner) {
  const wheel = new Wheel(paint, spinner);
  const result = div("spun");
  const { room, window, toy } = plan.SPINNER_SCENERY;
  const scenery = { ground: div("ground"), window: picture(window), toy: picture(toy) };

  const act = async () => {
    const index = Number(draw(Object.fromEntries(spinner.map((_, index) => [index, 1]))));
    const sector = spinner[index];
    result.replaceChildren();
    await wheel.spin(pace, sector, spinner.slice(0, index).filter((other) => other === sector).length);
    result.append(badgeOf(paint, sector));
    story.tell(...plan.spun(sector));
    await pace.appear(result);
  };

  return {
    scene: new Scene(pace, room, { ...scenery, result, wheel: wheel.node }, STAGINGS),
    next: () => ({ thing: wheel.node, key: "parts.spinner.prompt", act }),
  };
}
