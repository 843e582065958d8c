/** Every game that this device has played, for a grown-up to carry on, watch or delete. */

import { deleteGame, forgetVisit, myTables } from "../../backends/my-tables.js";
import { moment } from "../../i18n/dates.js";
import { comma, t } from "../../i18n/i18n.js";
import { coverOf } from "../../shell/cover.js";
import { charactersOf } from "../../stage/characters.js";
import { url } from "../../ui/address.js";
import { button } from "../../ui/controls.js";
import { closeDialogs, confirmFirst } from "../../ui/dialog.js";
import { div, el } from "../../ui/dom.js";

/** @import { Backend } from "../../backends/backend.js" */
/** @import { Visit } from "../../backends/my-tables.js" */

const GAMES_AT_A_TIME = 30;

/** @param {Backend} backend */
export function keptGames(backend) {
  const games = myTables().filter(({ carriedOn }) => !carriedOn);
  return /** @type {const} */ (["unfinished", "finished"]).flatMap((kind) => {
    const left = games.filter(({ over }) => Boolean(over) === (kind === "finished"));
    if (!left.length) return [];
    const list = el("ul", { class: "kept-games" });
    const showMore = () => {
      list.append(...left.splice(0, GAMES_AT_A_TIME).map((visit) => row(backend, visit)));
      more.hidden = !left.length;
    };
    const more = button("plus", t("games.more"), showMore);
    showMore();
    return [el("section", { class: "sheet" }, el("h2", {}, t(`games.${kind}`)), list, more)];
  });
}

/**
 * @param {Backend} backend
 * @param {Visit} visit
 */
function row(backend, { id, game, look, players = [], seen = 0, over, elsewhere }) {
  const isAway = elsewhere === location.origin;
  const names = charactersOf(players).flatMap(({ name, seat }) => [seat > 0 && comma(), el("bdi", {}, name)]);
  const label = div(
    "",
    el("strong", {}, ...names),
    div("", t(`game.${game}`)),
    div("", moment(seen)),
    isAway && div("", t("games.stayed")),
  );
  const open = over
    ? button("watch", t("watch"), url(`watch?table=${encodeURIComponent(id)}`))
    : button("play", t("games.carry-on"), url(backend.pageOf(id)));
  const remove = async () => {
    // A guest cannot delete the host's table, and only forgets it.
    await deleteGame(backend, id).catch((error) =>
      error.forbidden ? forgetVisit(id) : Promise.reject(error),
    );
    closeDialogs();
    node.remove();
  };
  const wording = {
    title: t("games.delete"),
    question: t(isAway ? "games.delete.stayed" : "games.delete.sure"),
    icon: "close",
    no: t("words.cancel"),
  };
  const node = el(
    "li",
    {},
    coverOf({ game, look }),
    label,
    div(
      "row",
      !isAway && open,
      button("close", t("games.delete"), () => confirmFirst(wording, remove)),
    ),
  );
  return node;
}
