/** Menus for a kit's look, such as who is asleep. */

import { loadGame } from "../../games/registry.js";
import { field, select } from "../../ui/controls.js";

/** @import { Look } from "../../types.js" */

/**
 * Fills a node with them, or with nothing for a game that has no look to choose.
 * @param {HTMLElement} node
 * @param {string} game
 * @param {Look} first
 * @param {(look: Look) => void} onchange
 */
export async function showLookMenus(node, game, first, onchange) {
  const dressing = (await loadGame(game)).dressing?.();
  if (!dressing) return;
  /** @param {Look} look */
  const show = (look) => {
    const menus = dressing.choices(look).map(({ title, choices }, row) => {
      const chosen = String(choices.findIndex(({ isChosen }) => isChosen));
      const menu = select(
        choices.map(({ label }, i) => [String(i), label]),
        chosen,
        (i) => {
          onchange(choices[Number(i)].look);
          show(choices[Number(i)].look);
          node.querySelectorAll("select")[row].focus();
        },
      );
      return field(title, menu);
    });
    node.replaceChildren(...menus);
  };
  show(first);
}
