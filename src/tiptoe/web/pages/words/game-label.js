/** Tells one game from another: its cover, its players and when it was played. */

import { language, t } from "../../i18n/i18n.js";
import { charactersOf } from "../../stage/characters.js";
import { picture } from "../../ui/art.js";
import { div, el } from "../../ui/dom.js";

/** @param {import("../../backends/my-tables.js").Visit} visit */
export function gameLabel({ game, players = [], seen }) {
  const names = charactersOf(players).flatMap(({ name, seat }) => [seat > 0 && ", ", el("bdi", {}, name)]);
  const when = new Intl.DateTimeFormat(dateLocale(), { dateStyle: "medium", timeStyle: "short" }).format(
    seen,
  );
  return div(
    "game-label",
    picture(`covers/${game}`),
    div("", el("strong", {}, ...names), div("", t(`game.${game}`)), div("", when)),
  );
}

/** The browser's own variety of the language knows which way round a date goes. */
export function dateLocale() {
  return navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
}
