/** What there is to edit in Don't Wake Daddy: the track, the spinner and the alarm clock. */

import { t } from "../../i18n/i18n.js";
import * as limits from "../../rules/limits.js";
import { badgeOf, Wheel } from "../../stage/wheel.js";
import { picture } from "../../ui/art.js";
import { dropSparePictures, noiseControls, typedNoise } from "./editor-noises.js";
import { House } from "./house.js";
import { mat, noiseName } from "./mats.js";
import { withMatches } from "./own-noises.js";
import { COLORS } from "./rules/edition.js";
import { paintSector } from "./sectors.js";

/** @import { EditorPlan } from "../manifest.js" */
/** @import { TrackSpace } from "./types.js" */

/** @returns {EditorPlan} */
export function editorPlan() {
  return {
    spaces: {
      key: "track",
      kinds: COLORS.map((color) => ({ color })),
      kindTitle: t("editor.color"),
      draw: (space) => mat(space),
      describe,
      controls: noiseControls(),
      recast: (space, { color }) => ({ ...space, color }),
      typed: typedNoise,
    },
    sectors: {
      key: "spinner",
      kinds: [...COLORS, "star"],
      kindTitle: t("editor.color"),
      draw: (color) => badgeOf(paintSector, color),
      describe: (color) => t(`color.${color}`),
    },
    numbers: [
      {
        key: "alarm",
        icon: "wake-daddy/clock",
        heading: () => picture("wake-daddy/clock", "vignette"),
        fields: ["min_presses", "max_presses"].map((name) => ({
          name,
          label: t(`editor.alarm.${name}`),
          limits: [1, limits.MAX_PRESSES],
        })),
        about: t("editor.alarm.about"),
      },
    ],
    tidy: dropSparePictures,
    settle: withMatches,
    furnish(board, edition) {
      const house = new House(board, edition, 4, {});
      const things = { spinner: new Wheel(paintSector, edition.spinner).node, alarm: house.clock };
      return { layOut: (size) => house.layOut(size), spaces: house.mats, things, loose: [things.spinner] };
    },
  };
}

/** @param {TrackSpace} space */
function describe({ color, noise, presses = 0 }) {
  const plain = t(`color.${color}`);
  return noise ? t("editor.noisy", { color: plain, noise: noiseName(noise), count: presses }) : plain;
}
