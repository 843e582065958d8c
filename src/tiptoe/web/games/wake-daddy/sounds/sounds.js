/** This game's own sounds, each with its gain. */

import { levelled } from "../../../sound/sounds.js";
import * as animals from "./animals.js";
import * as bedside from "./bedside.js";
import * as house from "./house.js";
import * as noises from "./noises.js";
import { VOICES } from "./sleepers.js";

export const SOUNDS = levelled(
  { ...animals, ...bedside, ...house, ...noises, ...VOICES },
  {
    clack: -11,
    clink: -16,
    hum: -7,
    munch: -1,
    pad: -14,
    sneeze: -6,
    tick: -9,
    whistle: -19,

    alarm: -11,
    ball: -6,
    balloon: -8,
    bell: -18,
    cat: -11,
    cuckoo: -17,
    dog: -9,
    drum: -9,
    duck: -3,
    noise: -11,
    pans: -18,
    parrot: -4,
    phone: -18,
    piano: -20,
    press: -12,
    radio: -11,
    scamper: -14,
    skates: -10,
    trumpet: -14,
    vase: -12,

    snore: -16,
    "snore-mommy": -8,
    "snore-grandma": -12,
    "snore-grandpa": -14,
    "snore-bear": -17,
    stir: -10,
    "stir-mommy": -11,
    "stir-grandma": -11,
    "stir-grandpa": -8,
    "stir-bear": -6,
    yawn: -6,
    "yawn-mommy": -7,
    "yawn-grandma": -9,
    "yawn-grandpa": -4,
    "yawn-bear": -3,
  },
);
