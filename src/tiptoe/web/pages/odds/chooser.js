/** Chooses a game, an edition, a rule and a number of players. The address holds all of it, so it can be shared. */

import { addressOf, askedEdition, editionsOf } from "../../backends/editions.js";
import { GAME_NAMES } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { shareBoard } from "../../shell/share-board.js";
import { picture } from "../../ui/art.js";
import { button, field, select } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { showingChecked } from "../../ui/radios.js";
import { setAddress } from "../../ui/storage.js";

/** @import { Backend } from "../../backends/backend.js" */
/** @import { Offer } from "../../backends/editions.js" */
/** @import { Manifest } from "../../games/manifest.js" */
/** @import { Edition } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */

const PLAYERS = [2, 3, 4];

/**
 * @param {Backend} backend
 * @param {Record<string, Manifest>} games
 * @param {(edition: Edition, players: number, together: boolean) => unknown} onchoice called at once, and after each change
 */
export async function chooser(backend, games, onchoice) {
  const offers = Object.fromEntries(
    await Promise.all(GAME_NAMES.map(async (name) => [name, await editionsOf(backend, name)])),
  );
  const asked = new URLSearchParams(location.search);
  let game = GAME_NAMES.find((name) => name === asked.get("game")) ?? GAME_NAMES[0];
  let players = PLAYERS.find((count) => count === Number(asked.get("players"))) ?? 4;
  let together = asked.get("together") === "true";
  const editions = div("editions");
  const problem = el("p", { class: "problem", role: "alert" });
  const share = button("link", t("board.share"), () => shareBoard(backend, chosen(), "odds"));
  const first = await askedEdition(offers[game]);
  if (first && !offers[game].includes(first)) offers[game].push(first);
  let id = first?.id;
  addEventListener("hashchange", () => location.reload());

  /** @returns {Offer[]} */
  const onOffer = () => offers[game];
  const chosen = () => onOffer().find((offer) => offer.id === id) ?? onOffer()[0];

  function changed() {
    setAddress(addressOf(chosen(), { players: `${players}`, ...(together && { together: "true" }) }));
    problem.textContent = "";
    onchoice(chosen().edition, players, together);
  }

  /** @param {string} name */
  function chooseGame(name) {
    game = name;
    const options = onOffer().map((offer) => /** @type {[string, string]} */ ([offer.id, offer.label]));
    const list = select(options, chosen().id, (value) => {
      id = value;
      changed();
    });
    editions.replaceChildren(field(t("odds.edition"), list), share);
    changed();
  }

  chooseGame(game);
  if (!first) problem.textContent = t("odds.no-board");
  return div(
    "sheet chooser",
    radios("game", GAME_NAMES, game, (name) => [picture(games[name].EMBLEM), t(`game.${name}`)], chooseGame),
    editions,
    radios(
      "players",
      PLAYERS,
      players,
      (count) => [String(count)],
      (count) => {
        players = count;
        changed();
      },
    ),
    radios(
      "rule",
      [false, true],
      together,
      (rule) => [t(rule ? "set-up.together" : "set-up.race")],
      (rule) => {
        together = rule;
        changed();
      },
    ),
    problem,
  );
}

/**
 * @template Value
 * @param {string} name
 * @param {Value[]} values
 * @param {Value} chosen
 * @param {(value: Value) => Child[]} label
 * @param {(value: Value) => unknown} onchange
 */
function radios(name, values, chosen, label, onchange) {
  const options = values.map((value) => {
    const input = el("input", {
      type: "radio",
      name,
      checked: value === chosen,
      onchange: () => onchange(value),
    });
    return el("label", { class: "button" }, input, ...label(value));
  });
  return el("fieldset", {}, el("legend", {}, t(`odds.${name}`)), showingChecked(div("options", ...options)));
}
