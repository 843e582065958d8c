/** The controls that give a Wake Daddy space a noise, and a number of presses. */

import { picture } from "../common/art.js";
import { div, el, range } from "../common/dom.js";
import { t } from "../common/words.js";
import { noiseName, noisePicture } from "../games/wake-daddy/mats.js";
import { nameInput, pictureChoice } from "./inputs.js";

/** @import { TrackSpace } from "../common/types.js" */
/** @import { Row } from "./row.js" */

const NOISES = [
  ...["duck", "ball", "cat", "skates", "drum", "parrot", "balloon", "phone"],
  ...["dog", "piano", "radio", "cuckoo", "bell", "trumpet", "vase", "pans"],
];
const MOST_PRESSES = 9;

/** @param {Row<TrackSpace>} row */
export function noiseTools(row) {
  const drawn = NOISES.map((value) => ({ value, label: noiseName(value), face: noisePicture(value) }));
  const quiet = { value: "", label: t("editor.noise.none"), face: picture("icons/sound-off") };
  const noise = pictureChoice(t("editor.noise"), "noises", [quiet, ...drawn], (value) =>
    row.change((space) => withNoise(space, value)),
  );

  const counts = range(MOST_PRESSES).map((i) => ({ value: i + 1, label: `${i + 1}`, face: `${i + 1}` }));
  const presses = pictureChoice(t("editor.presses"), "presses", counts, (count) =>
    row.change((space) => ({ ...space, presses: count })),
  );

  const own = nameInput((text, typist) => row.change((space) => withNoise(space, noiseCalled(text)), typist));
  const used = el("datalist", { id: "own-noises" });
  own.node.setAttribute("list", used.id);

  row.draft.watch(() => {
    const chosen = row.chosen?.noise ?? "";
    noise.show(row.chosen && chosen);
    presses.show(row.chosen?.presses);
    presses.node.disabled = !chosen;
    own.show(NOISES.includes(chosen) ? "" : chosen);
    const others = row.items.flatMap((space) => (space === row.chosen ? [] : (space.noise ?? [])));
    const owned = [...new Set(others)].filter((name) => !NOISES.includes(name));
    used.replaceChildren(...owned.map((value) => el("option", { value })));
  });
  const ownField = el("label", { class: "own-noise" }, el("span", {}, t("editor.noise.own")), own.node);
  return [noise.node, presses.node, div("", ownField, used)];
}

/**
 * A letter goes through the noises that start with it, 0 takes the noise away, and + and - count presses.
 * @param {string} key
 * @param {TrackSpace} space
 * @returns {TrackSpace | undefined}
 */
export function typedNoise(key, space) {
  if (key === "0") return withNoise(space, "");
  const step = { "+": 1, "=": 1, "-": -1 }[key];
  if (step && space.presses)
    return { ...space, presses: Math.min(MOST_PRESSES, Math.max(1, space.presses + step)) };
  const fitting = NOISES.filter((noise) => noiseName(noise)[0].toLowerCase() === key.toLowerCase());
  if (!fitting.length) return undefined;
  return withNoise(space, fitting[(fitting.indexOf(space.noise ?? "") + 1) % fitting.length]);
}

/**
 * @param {TrackSpace} space
 * @param {string} noise empty for a quiet space
 * @returns {TrackSpace}
 */
function withNoise({ color, presses = 1 }, noise) {
  return noise ? { color, noise, presses } : { color };
}

/**
 * A noise that has a drawing gets it, whether it is typed in English or in the page's language.
 * @param {string} text
 */
function noiseCalled(text) {
  const word = text.trim().toLowerCase();
  return NOISES.find((noise) => word === noise || word === noiseName(noise).toLowerCase()) ?? text.trim();
}
