/** Just the Magic Bed: the tooth, the wand and the coin, a touch for each. */

import { picture } from "../common/art.js";
import { div, square } from "../common/dom.js";
import { Bedtime } from "../games/tooth-fairy/bedtime.js";
import { boxOf, fly } from "../table/flight.js";
import { animate, appear, sound } from "../table/pace.js";

/** @type {import("./bench.js").Build} */
export function bedPart({ story }) {
  const bedtime = new Bedtime();
  const { scene, wand, coin } = bedtime;
  const tooth = div("cue thing", div("bubble", picture("tooth-fairy/tooth")));
  scene.node.append(tooth);
  coin.classList.add("thing");
  bedtime.set();

  const tuckIn = async () => {
    const from = boxOf(tooth);
    const bed = boxOf(scene.node.querySelector(".magic-bed") ?? scene.node);
    tooth.hidden = true;
    await Promise.all([
      fly(picture("tooth-fairy/tooth"), from, square(bed, bed.width / 5), 480, 1),
      bedtime.tuckIn(),
      story.tell("fairy.pillow"),
    ]);
  };

  const conjure = () => bedtime.conjure(() => story.tell("parts.bed.coin"));

  const takeCoin = async () => {
    sound("safe");
    await animate(coin, { transform: ["none", "translateY(60%) scale(1.6)"], opacity: [1, 0] }, 400);
    bedtime.set();
    tooth.hidden = false;
    await appear(tooth);
  };

  return {
    scene,
    next() {
      if (!tooth.hidden) return { thing: tooth, key: "parts.bed.prompt", act: tuckIn };
      if (coin.hidden) return { thing: wand, key: "parts.bed.wand", act: conjure };
      return { thing: coin, key: "parts.bed.take", act: takeCoin };
    },
  };
}
