/** The way to stop: the moon puts everyone to bed, and only a grown-up can wake the screen again. */

import { noteVisit, visitTo } from "../backends/my-tables.js";
import { poseOf } from "../stage/characters.js";
import { Scene } from "../stage/scene.js";
import { picture, redraw } from "../ui/art.js";
import { div, showUntil } from "../ui/dom.js";

/** @import { Visit } from "../backends/my-tables.js" */
/** @import { Session } from "./session.js" */
/** @import { Begin } from "./situations.js" */

/** The lullaby has this many lines, each this long. The room is dark by the end of it. */
const LULLABY = { lines: 4, ms: 2300 };

const STAGINGS = {
  wide: {
    set: [160, 100],
    ground: [80, 132, 600, 110],
    moon: [140, 18, 22, 22],
    dreamer: [30, 55, 60, 60],
    beds: [109, 66, 98, 44],
  },
  tall: {
    set: [100, 160],
    ground: [50, 226, 400, 300],
    moon: [86, 14, 20, 20],
    dreamer: [46, 52, 70, 70],
    beds: [50, 118, 96, 50],
  },
};

/**
 * It is kept with the visit, so that a reload does not get round it.
 * @param {Session} session
 */
export function bedtimeOf({ table }) {
  return visitTo(table.id).bedtime;
}

/**
 * @param {Session} session
 * @param {Visit["bedtime"]} bedtime
 */
export function setBedtime(session, bedtime) {
  if (bedtime === bedtimeOf(session)) return;
  noteVisit(session.table.id, { bedtime });
  session.settle();
}

/** @type {Begin} */
export function sayGoodnight(session, over) {
  const { stage } = session;
  const { characters, story, pace, senses } = stage;
  const beds = characters.map((character) => picture(poseOf(character, "sitting-up"), "", character.seat));
  const parts = {
    ground: div("ground"),
    dreamer: stage.view.dreamer(),
    beds: div("beds", ...beds),
    dark: div("layer dark"),
    moon: picture("icons/moon"),
  };
  const scene = new Scene(pace, "goodnight", parts, STAGINGS);
  showUntil(over, stage.floor, scene.node);
  scene.open();
  over.addEventListener("abort", () => {
    scene.toggle(false);
    stage.node.classList.remove("asleep");
    pace.setSkipping(false);
  });

  const fallAsleep = (/** @type {number} */ count) => {
    for (const { seat } of characters.slice(0, count))
      redraw(beds[seat], poseOf(characters[seat], "in-bed"), seat);
  };
  const putOutTheLight = () => {
    fallAsleep(characters.length);
    stage.node.classList.add("asleep");
    story.turnPage();
    story.write("ending.wake");
    // Nothing sounds from now on, not even a toy that is poked far away.
    pace.setSkipping(true);
  };
  const sing = async () => {
    story.recite([["line.goodnight"]]);
    await Promise.race([story.said, senses.clock.sleep(2 * LULLABY.ms, "pause", over)]);
    parts.dark.style.transitionDuration = `${LULLABY.lines * LULLABY.ms}ms`;
    scene.node.classList.add("dimming");
    for (let line = 0; line < LULLABY.lines && !over.aborted; line += 1) {
      fallAsleep(line + 1);
      if (pace.settings.music) pace.sound("goodnight", { pitch: line });
      await senses.clock.sleep(LULLABY.ms, "pause", over);
    }
    if (!over.aborted) putOutTheLight();
  };
  // After a reload they are asleep already.
  if (session.dismissed.has("party")) sing();
  else putOutTheLight();
}
