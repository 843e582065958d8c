/** What each thing in the bedroom does when it is poked. */

import { sparkle } from "../../stage/sparkles.js";

/** @import { PropToy } from "../../stage/props.js" */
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

/** @type {Record<string, PropToy>} */
const FURNITURE = {
  window: { sound: "lullaby", motion: "flap" },
  cloud: { sound: "rustle", motion: "sway" },
  drawing: { sound: "found", motion: "ring" },
  lamp: { sound: "click", motion: "wobble", shines: true },
  bunny: { sound: "boing", motion: "bounce", hides: "icons/cheer-heart" },
  books: { sound: "card", motion: "tumble" },
  wardrobe: { sound: "creak", motion: "shake", hides: "tooth-fairy/backpack" },
  dresser: { sound: "shuffle", motion: "shake" },
  bench: { sound: "creak", motion: "squash", hides: "tooth-fairy/prop-bunny" },
  door: { sound: "doorbell", motion: "shake" },
  dollhouse: { sound: "doorbell", motion: "throb", hides: "tooth-fairy/tooth" },
};

/**
 * @param {Tabletop} stage
 * @param {Bedroom} room
 * @param {FairyEdition} edition
 */
export function addToys(stage, room, edition) {
  const { toys, pace } = stage;
  for (const [i, kind] of edition.board.entries()) {
    const part = /** @type {HTMLElement} */ (room.spaces[i].firstElementChild);
    toys.add(`space-${i}`, room.spaces[i], { ...SPACES[kind], part });
  }
  room.props.makeToys(stage, FURNITURE);
  const shower = () => sparkle(pace, room.fairy, "tooth-fairy/sparkle");
  toys.add("fairy", room.fairy, { sound: "fairy", motion: "twirl", surprise: shower });
  toys.add("bed", room.bed.node, { sound: "squeak", motion: "stretch", part: room.bed.pillow });
  toys.add("wand", room.wand, { sound: "wand", motion: "sway" });
}
