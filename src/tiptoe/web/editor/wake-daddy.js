/** What there is to edit in Don't Wake Daddy: the track, the spinner and the alarm clock. */

import { picture } from "../common/art.js";
import { div, el } from "../common/dom.js";
import { t } from "../common/words.js";
import { House } from "../games/wake-daddy/house.js";
import { mat, noiseName } from "../games/wake-daddy/mats.js";
import { badgeOf } from "../table/wheel.js";
import { stepper } from "./inputs.js";
import { noiseTools, typedNoise } from "./noises.js";
import { Row } from "./row.js";
import { rowTools, strip } from "./row-tools.js";

/** @import { DaddyEdition, TrackSpace } from "../common/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Parts } from "./workbench.js" */

const COLORS = ["red", "yellow", "green", "blue", "orange"];
const MOST_PRESSES = 100;

/**
 * @param {Draft<DaddyEdition>} draft
 * @returns {Parts}
 */
export function daddyParts(draft) {
  /** @type {Row<TrackSpace>} */
  const spaces = new Row(draft, {
    key: "track",
    kinds: COLORS.map((color) => ({ color })),
    draw: mat,
    describe,
    recast: (space, { color }) => ({ ...space, color }),
    typed: typedNoise,
  });
  const sectors = new Row(draft, {
    key: "spinner",
    kinds: [...COLORS, "star"],
    draw: badgeOf,
    describe: (color) => t(`color.${color}`),
  });
  return {
    spaces,
    sectors,
    tabs: [
      {
        name: "spaces",
        key: "track",
        icon: picture("icons/editor"),
        content: rowTools(spaces, t("editor.color"), ...noiseTools(spaces)),
      },
      {
        name: "spinner",
        key: "spinner",
        icon: badgeOf("star"),
        content: [
          el("p", {}, t("editor.spinner.about")),
          strip(sectors),
          ...rowTools(sectors, t("editor.color")),
        ],
      },
      { name: "alarm", key: "alarm", icon: picture("wake-daddy/clock"), content: alarmTools(draft) },
    ],
    furnish(board, edition) {
      const house = new House(board, edition);
      const things = { spinner: house.wheel.node, alarm: house.clock };
      return { layOut: (size) => house.layOut(size), spaces: house.mats, things };
    },
  };
}

/** @param {TrackSpace} space */
function describe({ color, noise, presses = 0 }) {
  const plain = t(`color.${color}`);
  return noise ? t("editor.noisy", { color: plain, noise: noiseName(noise), count: presses }) : plain;
}

/** @param {Draft<DaddyEdition>} draft */
function alarmTools(draft) {
  const fields = /** @type {const} */ (["min_presses", "max_presses"]).map((key) => {
    const field = stepper(t(`editor.alarm.${key}`), [1, MOST_PRESSES], (count, typist) =>
      draft.edit(({ alarm }) => Object.assign(alarm, { [key]: count }), typist),
    );
    draft.watch(() => field.show(draft.edition.alarm[key]));
    return field.node;
  });
  const group = div("steppers", ...fields);
  draft.watch(() => group.classList.toggle("at-fault", draft.blames("alarm")));
  return [picture("wake-daddy/clock", "vignette"), group, el("p", {}, t("editor.alarm.about"))];
}
