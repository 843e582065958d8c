/** Chooses a game, an edition, a rule and a number of players. The address holds all of it, so it can be shared. */

import { editionsOf } from "../../backends/editions.js";
import { GAME_NAMES } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { picture } from "../../ui/art.js";
import { field, select } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { showingChecked } from "../../ui/radios.js";
import { Refusal } from "../../ui/refusal.js";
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
  let id = asked.get("edition");
  let together = asked.get("together") === "true";
  const editions = div("editions");
  const problem = el("p", { class: "problem", role: "alert" });
  const board = new URLSearchParams(location.hash.slice(1)).get("board");
  if (board) {
    const linked = await linkedBoard(backend, offers[game], board);
    if (linked && !offers[game].includes(linked)) offers[game].push(linked);
    // A board of the same name on this device is not the one in the link.
    id = linked?.id ?? "link";
  }

  /** @returns {Awaited<ReturnType<typeof editionsOf>>} */
  const onOffer = () => offers[game];
  const chosen = () => onOffer().find((offer) => offer.id === id) ?? onOffer()[0];

  function changed() {
    const { id, edition, shipped } = chosen();
    const query = new URLSearchParams({
      game,
      edition: id,
      players: `${players}`,
      ...(together && { together: "true" }),
    });
    const fragment = new URLSearchParams({ board: JSON.stringify(edition) });
    setAddress(`?${query}${shipped ? "" : `#${fragment}`}`);
    problem.textContent = "";
    onchoice(edition, players, together);
  }

  /** @param {string} name */
  function chooseGame(name) {
    game = name;
    const options = onOffer().map((offer) => /** @type {[string, string]} */ ([offer.id, offer.label]));
    const list = select(options, chosen().id, (value) => {
      id = value;
      changed();
    });
    editions.replaceChildren(field(t("odds.edition"), list));
    changed();
  }

  const isMissing = id !== null && chosen().id !== id;
  chooseGame(game);
  if (isMissing) problem.textContent = t("odds.no-board");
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
 * One's own board travels in the address's fragment, as another device has never seen it.
 * @param {Backend} backend
 * @param {Offer[]} offers
 * @param {string} text
 * @returns {Promise<Offer | undefined>}
 */
async function linkedBoard(backend, offers, text) {
  const known = offers.find(({ edition }) => JSON.stringify(edition) === text);
  try {
    const { edition } = known ?? (await backend.checkEdition(JSON.parse(text)));
    if (edition.game !== offers[0].edition.game) return;
    return (
      known ?? { id: "link", label: t("odds.from-link", { name: edition.name }), edition, shipped: false }
    );
  } catch (error) {
    // The page then says that the board is not here.
    if (!(error instanceof Refusal || error instanceof SyntaxError)) throw error;
  }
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
