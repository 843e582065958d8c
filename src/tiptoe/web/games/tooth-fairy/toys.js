/** What each thing in the bedroom does when it is poked. */

import { sparkle } from "../../stage/sparkles.js";
import { popOut } from "../../stage/toys.js";

/** @import { Tabletop } from "../../stage/tabletop.js" */
/** @import { Toy } from "../../stage/toys.js" */
/** @import { Bedroom } from "./bedroom.js" */
/** @import { FairyEdition } from "./types.js" */

/** @type {Record<string, Toy>} */
const SPACES = {
  wobbly: { sound: "wobble", motion: "wobble" },
  bed: { sound: "pillow", motion: "squash" },
  again: { sound: "turn", motion: "twirl" },
};

/** @type {Record<string, Toy & {hides?: string}>} */
const PROPS = {
  window: { sound: "creak", motion: "flap" },
  moon: { sound: "lullaby", motion: "nod", hides: "tooth-fairy/sparkle" },
  cloud: { sound: "rustle", motion: "float" },
  lamp: { sound: "click", motion: "ring" },
  bunny: { sound: "boing", motion: "bounce", hides: "icons/cheer-heart" },
  books: { sound: "card", motion: "tumble" },
  toothbrush: { sound: "shuffle", motion: "shake" },
  dollhouse: { sound: "doorbell", motion: "throb", hides: "tooth-fairy/tooth" },
};

/**
 * @param {Tabletop} stage
 * @param {Bedroom} room
 * @param {FairyEdition} edition
 */
export function addToys({ toys, pace }, room, edition) {
  for (const [i, kind] of edition.board.entries()) {
    const part = /** @type {HTMLElement} */ (room.spaces[i].firstElementChild);
    toys.add(`space-${i}`, room.spaces[i], { ...SPACES[kind], part });
  }
  for (const [name, { hides, ...toy }] of Object.entries(PROPS)) {
    const node = room.props[name];
    const also = name === "lamp" ? () => node.classList.toggle("off") : undefined;
    toys.add(name, node, { ...toy, also, surprise: () => hides && popOut(pace, node, hides) });
  }
  const shower = () => sparkle(pace, room.fairy, "tooth-fairy/sparkle");
  toys.add("fairy", room.fairy, { sound: "fairy", motion: "twirl", surprise: shower });
  toys.add("bed", room.bed.node, { sound: "squeak", motion: "stretch", part: room.bed.pillow });
  toys.add("wand", room.wand, { sound: "wand", motion: "sway" });
}
