/** The toys that children keep from finished games. Each is a drawing in art/keepsakes/, and answers a touch. */

import { t } from "../i18n/i18n.js";
import { picture } from "../ui/art.js";
import { el } from "../ui/dom.js";

/** @import { Toy, Toys } from "./toys.js" */

/** @type {Record<string, Toy>} */
export const KEEPSAKES = {
  teddy: { sound: "squeak", motion: "squash" },
  rocket: { sound: "star", motion: "float" },
  top: { sound: "spinner", motion: "flip" },
  boat: { sound: "rustle", motion: "wobble" },
  dinosaur: { sound: "creak", motion: "stretch" },
  train: { sound: "shuffle", motion: "roll" },
  frog: { sound: "boing", motion: "bounce" },
  kite: { sound: "rustle", motion: "float" },
  owl: { sound: "turn", motion: "nod" },
  car: { sound: "beep", motion: "roll" },
  whale: { sound: "oops", motion: "swell" },
  jack: { sound: "boing", motion: "stretch" },
  snail: { sound: "squeak", motion: "sway" },
  pinwheel: { sound: "spinner", motion: "ring" },
  penguin: { sound: "giggle", motion: "wobble" },
  blocks: { sound: "click", motion: "tumble" },
  ladybird: { sound: "hop", motion: "hop" },
  globe: { sound: "prize", motion: "shake" },
  elephant: { sound: "safe", motion: "pounce" },
  xylophone: { sound: "win", motion: "throb" },
  octopus: { sound: "giggle", motion: "squash" },
  plane: { sound: "star", motion: "twirl" },
  hedgehog: { sound: "shuffle", motion: "twirl" },
  butterfly: { sound: "prize", motion: "flap" },
};

/**
 * A newer Tiptoe may have given one that this one cannot draw.
 * @param {string[]} [names]
 */
export function drawable(names = []) {
  return names.filter((name) => Object.keys(KEEPSAKES).includes(name));
}

/**
 * @param {Toys} toys
 * @param {string} name
 * @param {string} [label]
 * @param {number} [seat] for where two children may have the same one
 */
export function keepsakeToy(toys, name, label = t(`keepsake.${name}`), seat = 0) {
  const part = picture(`keepsakes/${name}`);
  const id = `keepsake-${name}-${seat}`;
  // A finger has been answered when it came down, and a key or a screen reader has not.
  const onclick = (/** @type {MouseEvent} */ { detail, isTrusted }) =>
    isTrusted && detail === 0 && toys.poke(id);
  const node = el(
    "button",
    { type: "button", class: "kept-toy", "data-keepsake": name, "aria-label": label, onclick },
    part,
  );
  toys.add(id, node, { ...KEEPSAKES[name], part });
  return node;
}
