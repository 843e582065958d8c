/** Just the sleeper and the alarm clock. As with the toy, they stay up until somebody tucks them in. */

import { div } from "../../../ui/dom.js";
import { Bedside } from "../bedside.js";
import { Sleeper } from "../sleeper.js";
import { Clockwork } from "./clockwork.js";

/** @import { Build } from "../../manifest.js" */

/** @type {Build} */
export function alarmPart({ stage, excerpt, look }) {
  const { story, pace } = stage;
  const clockwork = new Clockwork(excerpt.alarm);
  const bedside = new Bedside(stage, look);
  const tuckIn = div("cue thing", div("bubble", new Sleeper(look).node));
  tuckIn.hidden = true;
  bedside.scene.node.append(tuckIn);
  const count = div("press-count");
  const showCount = () => {
    count.textContent = String(clockwork.wokeAt || clockwork.presses || "");
  };
  bedside.clock.append(count);
  bedside.set(clockwork.unrest);
  showCount();
  if (clockwork.wokeAt) {
    bedside.sleeper.sitUp("smiling");
    tuckIn.hidden = false;
  }

  let wakings = 0;

  const press = async () => {
    const before = clockwork.unrest;
    clockwork.press();
    showCount();
    const pressing = bedside.press(before);
    if (!clockwork.wokeAt) {
      // The clock is ready again at once, so only the last of several quick presses gets its snore.
      const { presses } = clockwork;
      pressing.then(() => presses === clockwork.presses && !stage.signal.aborted && snore());
      return;
    }
    await pressing;
    await bedside.wake((line) => story.tell(line), ++wakings);
    tuckIn.hidden = false;
    await pace.appear(tuckIn);
  };

  const snore = () => {
    bedside.snore(clockwork.unrest);
    story.tell("line.daddy.slept");
  };

  const lieDown = async () => {
    clockwork.reset();
    showCount();
    tuckIn.hidden = true;
    bedside.set(0);
    bedside.snore(0);
    story.tell("parts.alarm.asleep");
  };

  return {
    scene: bedside.scene,
    next: () =>
      tuckIn.hidden
        ? { thing: bedside.clock, key: "parts.alarm.prompt", act: press, counted: true }
        : { thing: tuckIn, key: "parts.alarm.tuck-in", act: lieDown },
    restart: { key: "parts.alarm.restart", act: lieDown },
  };
}
