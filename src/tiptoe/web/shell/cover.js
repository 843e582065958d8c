/** A small picture of a game that has been begun. */

import { loadGame } from "../games/registry.js";
import { picture } from "../ui/art.js";
import { div } from "../ui/dom.js";

/** @import { Visit } from "../backends/my-tables.js" */

/**
 * The box's picture shows the usual look. Where another was chosen, its likeness takes over once it has loaded.
 * @param {Pick<Visit, "game" | "look">} visit
 */
export function coverOf({ game = "", look }) {
  const node = div("cover", picture(`covers/${game}`));
  if (!look || !Object.keys(look).length) return node;
  loadGame(game, look).then(
    ({ dressing }) => dressing && node.replaceChildren(dressing().likeness(look)),
    () => {}, // With no network, the box's picture will do.
  );
  return node;
}
