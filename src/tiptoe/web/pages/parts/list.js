/** The spare parts as pictures, with a choice of edition for each game. */

import { GAME_NAMES } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { pageFrame } from "../../shell/page.js";
import { url } from "../../ui/address.js";
import { button, field, select } from "../../ui/controls.js";
import { div, el, present } from "../../ui/dom.js";
import { setAddress } from "../../ui/storage.js";
import { addressOf, follow } from "./address.js";
import { boardsOf, rememberBoard } from "./boards.js";
import { likenessOf, loadCatalogue, nameOf } from "./catalogue.js";
import { excerptIn } from "./excerpt.js";

/** @import { Backend } from "../../backends/backend.js" */
/** @import { BoxedGame } from "./address.js" */

/**
 * @param {Backend} backend
 * @param {BoxedGame} [only] the game that the address names
 */
export async function showList(backend, only) {
  const boxes = only ? [only] : GAME_NAMES.map((game) => ({ game, fragment: "" }));
  const shelves = await Promise.all(boxes.map((box) => shelfOf(backend, box, Boolean(only))));
  const main = pageFrame("menu.parts", "parts");
  const both = only && div("row", button("parts", t("parts.both"), url("parts")));
  main.append(el("p", { class: "parts-about" }, t("parts.about")), ...present([...shelves, both]));
}

/**
 * @param {Backend} backend
 * @param {BoxedGame} box
 * @param {boolean} alone whether the address is this game's
 */
async function shelfOf(backend, { game, fragment }, alone) {
  const catalogue = await loadCatalogue(game);
  const damaged = fragment !== "" && !excerptIn(catalogue.plan, fragment);
  const { boards, chosen } = await boardsOf(
    backend,
    catalogue.plan,
    game,
    alone && !damaged ? fragment : undefined,
  );

  const tiles = div("part-tiles");
  /** @param {string} odds */
  const show = (odds) => {
    const box = { game, fragment: odds === boards[0].odds ? "" : odds };
    // A kept edition was checked by the server, so only storage that was tampered with has no excerpt.
    const excerpt = excerptIn(catalogue.plan, odds);
    const links = Object.keys(catalogue.parts).map((part) => {
      const link = { class: "part-tile", href: addressOf(box, part), onclick: follow };
      return (
        excerpt &&
        el("a", link, likenessOf(catalogue, part, excerpt), el("span", {}, nameOf(catalogue, part)))
      );
    });
    tiles.replaceChildren(...present(links));
    return box;
  };
  const choice = select(
    boards.map(({ label }, i) => [String(i), label]),
    String(boards.indexOf(chosen)),
    (i) => {
      rememberBoard(game, boards[Number(i)]);
      const box = show(boards[Number(i)].odds);
      if (alone) setAddress(addressOf(box));
    },
  );
  show(chosen.odds);
  return el(
    "section",
    { class: `sheet part-shelf ${game}` },
    div("row", el("h2", {}, catalogue.game.titleOf(catalogue.look)), field(t("parts.edition"), choice)),
    damaged && el("p", { class: "problem", role: "alert" }, t("parts.damaged")),
    tiles,
  );
}
