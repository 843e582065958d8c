/** Just the Magic Bed: the tooth, the wand and the coin, a touch for each. */

import { picture } from "../../../ui/art.js";
import { div, square } from "../../../ui/dom.js";
import { Bedtime } from "../bedtime.js";

/** @import { Build } from "../../manifest.js" */

/** @type {Build} */
export function bedPart({ stage }) {
  const { story, pace, air } = stage;
  const bedtime = new Bedtime(stage);
  const { scene, wand, coin } = bedtime;
  const tooth = div("cue thing", div("bubble", picture("tooth-fairy/tooth")));
  scene.node.append(tooth);
  coin.classList.add("thing");
  bedtime.set();

  const tuckIn = async () => {
    const from = air.boxOf(tooth);
    const bed = air.boxOf(scene.node.querySelector(".magic-bed") ?? scene.node);
    tooth.hidden = true;
    await Promise.all([
      air.fly(picture("tooth-fairy/tooth"), from, square(bed, bed.width / 5), 480, 1),
      bedtime.tuckIn(),
      story.tell("line.fairy.pillow.2"),
    ]);
  };

  const conjure = () => bedtime.conjure(() => story.tell("parts.bed.coin"));

  const takeCoin = async () => {
    pace.sound("safe");
    await pace.animate(coin, { transform: ["none", "translateY(60%) scale(1.6)"], opacity: [1, 0] }, 400);
    bedtime.set();
    tooth.hidden = false;
    await pace.appear(tooth);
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
