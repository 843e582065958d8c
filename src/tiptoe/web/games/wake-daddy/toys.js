/** What each thing in the house does when it is poked. */

import { popOut } from "../../stage/toys.js";
import { noiseSound } from "./mats.js";

/** @import { Pace } from "../../stage/pace.js" */
/** @import { PropToy } from "../../stage/props.js" */
/** @import { Tabletop } from "../../stage/tabletop.js" */
/** @import { Toy } from "../../stage/toys.js" */
/** @import { House } from "./house.js" */
/** @import { Sleeper } from "./sleeper.js" */
/** @import { DaddyEdition, TrackSpace } from "./types.js" */

/** @type {Record<string, Toy["motion"]>} */
const NOISES = {
  duck: "nod",
  ball: "bounce",
  cat: "stretch",
  skates: "roll",
  drum: "squash",
  parrot: "flap",
  balloon: "float",
  phone: "shake",
  dog: "pounce",
  piano: "hop",
  radio: "throb",
  cuckoo: "swell",
  bell: "ring",
  trumpet: "sway",
  vase: "tumble",
  pans: "twirl",
};

/** @type {Record<string, PropToy>} */
const FURNITURE = {
  "night-light": { sound: "click", motion: "wobble", shines: true },
  lamp: { sound: "click", motion: "wobble", shines: true },
  teddy: { sound: "squeak", motion: "squash", hides: "icons/cheer-heart" },
  blocks: { sound: "clack", motion: "tumble" },
  toybox: { sound: "creak", motion: "shake", hides: "noises/ball" },
  horse: { sound: "creak", motion: "wobble" },
  tent: { sound: "rustle", motion: "sway", hides: "wake-daddy/prop-teddy" },
  wardrobe: { sound: "creak", motion: "shake", hides: "noises/balloon" },
  bath: { sound: "duck", motion: "squash", hides: "noises/duck" },
  toilet: { sound: "whistle", motion: "shake" },
  basin: { sound: "clink", motion: "wobble" },
  basket: { sound: "shuffle", motion: "hop", hides: "noises/cat" },
  washer: { sound: "hum", motion: "shake" },
  bookshelf: { sound: "card", motion: "wobble" },
  desk: { sound: "clack", motion: "shake" },
  armchair: { sound: "boing", motion: "squash", hides: "noises/dog" },
  sofa: { sound: "boing", motion: "stretch", hides: "noises/cat" },
  television: { sound: "radio", motion: "throb" },
  fireplace: { sound: "rustle", motion: "stretch" },
  plant: { sound: "rustle", motion: "sway", hides: "noises/parrot" },
  table: { sound: "clink", motion: "shake", hides: "wake-daddy/snack-cake" },
  stove: { sound: "whistle", motion: "throb" },
  sink: { sound: "clink", motion: "squash" },
  shelf: { sound: "clink", motion: "wobble" },
  window: { sound: "creak", motion: "flap" },
  picture: { sound: "clack", motion: "ring" },
  bunting: { sound: "rustle", motion: "sway" },
  washing: { sound: "shuffle", motion: "sway" },
};

/**
 * @param {Pace} pace
 * @param {Sleeper} sleeper
 * @returns {Toy}
 */
export function sleeperToy(pace, sleeper) {
  return {
    sound: sleeper.voice("stir"),
    motion: "flip",
    part: sleeper.figure,
    surprise: () => sleeper.sneeze(pace),
  };
}

/**
 * @param {Tabletop} stage
 * @param {House} house
 * @param {DaddyEdition} edition
 * @param {(space: TrackSpace) => void} onmat
 */
export function addToys(stage, house, edition, onmat) {
  const { toys, pace } = stage;
  for (const [i, space] of edition.track.entries()) {
    const { noise } = space;
    const part = /** @type {HTMLElement | null} */ (house.mats[i].querySelector(".noise")) ?? undefined;
    const sound = noise ? noiseSound(noise) : "pad";
    toys.add(`mat-${i}`, house.mats[i], {
      sound,
      motion: NOISES[sound] ?? "wobble",
      part,
      also: () => onmat(space),
    });
  }
  house.props.makeToys(stage, FURNITURE);
  toys.add("sleeper", house.sleeper.node, sleeperToy(pace, house.sleeper));
  toys.add("clock", house.clock, { sound: "tick", motion: "ring" });
  const peek = () => popOut(pace, house.fridge, "wake-daddy/snack-apple");
  toys.add("fridge", house.fridge, { sound: "hum", motion: "shake", surprise: peek });
}
