/** Just Daddy and his alarm clock. Like the toy, he stays up until somebody tucks him in. */

import { div } from "../common/dom.js";
import { Bedside } from "../games/wake-daddy/bedside.js";
import { Daddy } from "../games/wake-daddy/daddy.js";
import { appear } from "../table/pace.js";
import { Clockwork } from "./clockwork.js";

/** @type {import("./bench.js").Build} */
export function alarmPart({ story, workings }) {
  const clockwork = new Clockwork(workings.alarm);
  const bedside = new Bedside();
  const tuckIn = div("cue thing", div("bubble", new Daddy().node));
  tuckIn.hidden = true;
  bedside.scene.node.append(tuckIn);
  bedside.set(clockwork.unrest);

  const press = async () => {
    const before = clockwork.unrest;
    const outcome = clockwork.press();
    await bedside.press(before);
    if (outcome === "snore") {
      bedside.snore(clockwork.unrest);
      story.tell("daddy.slept");
      return;
    }
    await bedside.wake(() => story.tell("daddy.woke"));
    tuckIn.hidden = false;
    await appear(tuckIn);
  };

  const lieDown = async () => {
    clockwork.reset();
    tuckIn.hidden = true;
    bedside.set(0);
    bedside.snore(0);
    story.tell("parts.alarm.asleep");
  };

  return {
    scene: bedside.scene,
    next: () =>
      tuckIn.hidden
        ? { thing: bedside.clock, key: "parts.alarm.prompt", act: press }
        : { thing: tuckIn, key: "parts.alarm.tuck-in", act: lieDown },
    restart: { key: "parts.alarm.restart", act: lieDown },
  };
}
