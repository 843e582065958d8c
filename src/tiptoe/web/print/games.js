/** The games as big pictures, which are radio buttons underneath. */

import { picture } from "../common/art.js";
import { el } from "../common/dom.js";
import { GAME_NAMES } from "../common/editions.js";
import { t } from "../common/words.js";

/** @import { GameName } from "../common/types.js" */

/**
 * @param {GameName} chosen
 * @param {(game: GameName) => unknown} onchange
 */
export function gamePicker(chosen, onchange) {
  const covers = GAME_NAMES.map((game) => {
    const radio = { type: "radio", name: "game", checked: game === chosen, onchange: () => onchange(game) };
    const name = el("span", {}, el("input", radio), t(`game.${game}`));
    return el("label", {}, picture(`covers/${game}`), name);
  });
  return el("fieldset", { class: "print-games" }, el("legend", {}, t("print.game")), ...covers);
}
