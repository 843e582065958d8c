/** What each thing in the house does when it is poked. */

import { popOut } from "../../stage/toys.js";
import { noiseSound } from "./mats.js";

/** @import { Pace } from "../../stage/pace.js" */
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

/** @type {Record<string, Toy & {hides?: string}>} */
const FURNITURE = {
  lamp: { sound: "click", motion: "wobble" },
  slippers: { sound: "shuffle", motion: "hop" },
  teddy: { sound: "squeak", motion: "squash", hides: "icons/cheer-heart" },
  blocks: { sound: "clack", motion: "tumble" },
  toybox: { sound: "creak", motion: "shake", hides: "noises/duck" },
  bookshelf: { sound: "card", motion: "nod" },
  sofa: { sound: "boing", motion: "stretch", hides: "noises/cat" },
  plant: { sound: "rustle", motion: "sway", hides: "noises/parrot" },
  table: { sound: "clink", motion: "throb" },
  stove: { sound: "whistle", motion: "swell" },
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
export function addToys({ toys, pace }, house, edition, onmat) {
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
  for (const [name, { hides, ...toy }] of Object.entries(FURNITURE)) {
    const node = house.props[name];
    const also = name === "lamp" ? () => node.classList.toggle("off") : undefined;
    toys.add(name, node, { ...toy, also, surprise: () => hides && popOut(pace, node, hides) });
  }
  toys.add("sleeper", house.sleeper.node, sleeperToy(pace, house.sleeper));
  toys.add("clock", house.clock, { sound: "tick", motion: "ring" });
  const peek = () => popOut(pace, house.fridge, "wake-daddy/snack-apple");
  toys.add("fridge", house.fridge, { sound: "hum", motion: "shake", surprise: peek });
}
