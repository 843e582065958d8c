/** The ways in which the sleeper starts awake. Each lasts about a second. */

import { SPRING } from "../../stage/pace.js";
import { sparkle } from "../../stage/sparkles.js";

/** @import { Pace } from "../../stage/pace.js" */
/** @import { Sleeper } from "./sleeper.js" */
/**
 * @typedef {object} Cast
 * @property {Sleeper} sleeper who has just sat up
 * @property {HTMLElement} culprit the thing that made the noise
 * @property {HTMLElement} childsHead where a hat would be
 * @typedef {(pace: Pace, cast: Cast) => Promise<unknown>} Waking
 */

const LYING = "translateY(20%) scaleY(.9)";
const CAP_ASIDE = [
  "translateY(-18%)",
  "translate(34%, -24%) rotate(40deg) scale(.8)",
  "translate(60%, 30%) rotate(300deg) scale(.6)",
];
const CAP_UP = ["translateY(-18%)", "translateY(-60%) rotate(-20deg)", "translateY(-90%) rotate(20deg)"];

/** @type {(pace: Pace, sleeper: Sleeper) => Promise<unknown>} */
const springUp = (pace, { figure, blanket }) =>
  Promise.all([
    pace.animate(figure, { transform: [LYING, "none"] }, 520, SPRING),
    pace.animate(blanket, { transform: ["none", "scaleY(1.08)", "none"] }, 420),
  ]);

/** @type {Record<string, Waking>} */
export const WAKINGS = {
  spring: (pace, { sleeper }) =>
    Promise.all([springUp(pace, sleeper), sleeper.loseNightcap(pace, CAP_ASIDE, 1000)]),

  /** The whole bed leaves the floor, and the pillow bursts. */
  bounce(pace, { sleeper }) {
    const transform = [
      "none",
      "translateY(-16%) rotate(-6deg)",
      "scale(1.06, .9)",
      "translateY(-8%) rotate(4deg)",
      "none",
    ];
    return Promise.all([
      pace.animate(sleeper.node, { transform }, 950),
      sparkle(pace, sleeper.spray, "wake-daddy/feather", 1100),
      sleeper.loseNightcap(pace, CAP_UP, 700),
    ]);
  },

  /** Down under the blanket, a peep on each side, and out. */
  burrow(pace, { sleeper }) {
    const under = "translateY(6%) scale(.6, .1)";
    const peep = (/** @type {number} */ way) =>
      `translate(${way * 12}%, 6%) rotate(${way * 16}deg) scale(.7)`;
    const transform = [under, peep(-1), peep(-1), under, peep(1), peep(1), under, "scale(1.1)", "none"];
    return Promise.all([
      pace.animate(sleeper.figure, { transform }, 1100),
      pace.rock(sleeper.blanket, 2, 4, 900),
      sleeper.loseNightcap(pace, CAP_ASIDE, 600),
    ]);
  },

  /** Round and round, seeing stars. */
  whirl(pace, { sleeper }) {
    const transform = [
      LYING,
      "translateY(-6%) scaleX(-1)",
      "translateY(-6%)",
      "scaleX(-1)",
      "rotate(7deg)",
      "rotate(-5deg)",
      "none",
    ];
    return Promise.all([
      pace.animate(sleeper.figure, { transform }, 1100),
      sparkle(pace, sleeper.spray, "wake-daddy/star", 1100),
      sleeper.loseNightcap(pace, CAP_UP, 800),
    ]);
  },

  /** What made the noise lands where the nightcap was, and stays there. */
  crown(pace, { sleeper, culprit }) {
    const hat = sleeper.wear(culprit);
    const transform = [
      "translate(-260%, 60%) rotate(-400deg)",
      "translate(-110%, -70%) rotate(-180deg)",
      "none",
      "scale(1.2, .8)",
      "none",
    ];
    return Promise.all([
      springUp(pace, sleeper),
      sleeper.loseNightcap(pace, CAP_ASIDE, 700),
      pace.animate(hat, { transform }, 900),
    ]);
  },

  /** The nightcap lands on the child. */
  swap(pace, { sleeper, childsHead }) {
    const cap = childsHead.appendChild(sleeper.spareNightcap());
    const [from, to] = [sleeper.node, cap].map((node) => node.getBoundingClientRect());
    const [x, y] = [(from.left + from.right - to.left - to.right) / 2, from.top - to.top];
    const transform = [
      `translate(${x}px, ${y}px) scale(1.5)`,
      `translate(${x / 2}px, ${y - to.height / 3}px) rotate(-30deg) scale(1.3)`,
      "none",
    ];
    return Promise.all([springUp(pace, sleeper), pace.animate(cap, { transform }, 900)]);
  },
};
