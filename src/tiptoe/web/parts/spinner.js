/** Just the spinner. Its result stays up, for as long as the piece takes to move. */

import { picture } from "../common/art.js";
import { div } from "../common/dom.js";
import { t } from "../common/words.js";
import { appear } from "../table/pace.js";
import { Scene } from "../table/scene.js";
import { badgeOf, Wheel } from "../table/wheel.js";
import { randomBelow } from "./chance.js";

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
const ROOMS = {
  "wake-daddy": { room: "bedside", toy: "prop-teddy" },
  "tooth-fairy": { room: "bedtime", toy: "prop-bunny" },
};

/** @type {import("./bench.js").Build} */
export function spinnerPart({ story, box: { game }, workings: { spinner } }) {
  const wheel = new Wheel(spinner);
  const result = div("spun");
  const { room, toy } = ROOMS[game];
  const scenery = {
    ground: div("ground"),
    window: picture(`${game}/prop-window`),
    toy: picture(`${game}/${toy}`),
  };

  const act = async () => {
    const index = randomBelow(spinner.length);
    const sector = spinner[index];
    result.replaceChildren();
    await wheel.spin(sector, spinner.slice(0, index).filter((other) => other === sector).length);
    result.append(badgeOf(sector));
    if (typeof sector === "number") story.tell("fairy.spun", { number: sector });
    else story.tell("daddy.spun", { color: t(`color.${sector}`) });
    await appear(result);
  };

  return {
    scene: new Scene(room, { ...scenery, result, wheel: wheel.node }, STAGINGS),
    next: () => ({ thing: wheel.node, key: "parts.spinner.prompt", act }),
  };
}
