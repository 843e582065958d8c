/** The games as big pictures, which are radio buttons underneath. */

import { GAME_NAMES } from "../games/registry.js";
import { t } from "../i18n/i18n.js";
import { picture } from "../ui/art.js";
import { el } from "../ui/dom.js";
import { showingChecked } from "../ui/radios.js";

/**
 * @param {string} chosen
 * @param {(game: string) => unknown} onchange
 */
export function gamePicker(chosen, onchange) {
  const covers = GAME_NAMES.map((game) => {
    const radio = { type: "radio", name: "game", checked: game === chosen, onchange: () => onchange(game) };
    const name = el("span", {}, el("input", radio), t(`game.${game}`));
    return el("label", {}, picture(`covers/${game}`), name);
  });
  return showingChecked(
    el("fieldset", { class: "game-picker" }, el("legend", {}, t("print.game")), ...covers),
  );
}
