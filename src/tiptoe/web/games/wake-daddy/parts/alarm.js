/** Just Daddy and his alarm clock. Like the toy, he stays up until somebody tucks him in. */

import { div } from "../../../ui/dom.js";
import { Bedside } from "../bedside.js";
import { Sleeper } from "../sleeper.js";
import { Clockwork } from "./clockwork.js";

/** @import { Build } from "../../manifest.js" */

/** @type {Build} */
export function alarmPart({ stage, excerpt }) {
  const { story, pace } = stage;
  const clockwork = new Clockwork(excerpt.alarm);
  const bedside = new Bedside(stage);
  const tuckIn = div("cue thing", div("bubble", new Sleeper().node));
  tuckIn.hidden = true;
  bedside.scene.node.append(tuckIn);
  bedside.set(clockwork.unrest);

  const press = async () => {
    const before = clockwork.unrest;
    const outcome = clockwork.press();
    await bedside.press(before);
    if (outcome === "snore") {
      bedside.snore(clockwork.unrest);
      story.tell("line.daddy.slept");
      return;
    }
    await bedside.wake(() => story.tell("line.daddy.woke"));
    tuckIn.hidden = false;
    await pace.appear(tuckIn);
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
