/** The spare parts as pictures, with a choice of edition for each game. */

import { url } from "../common/api.js";
import { button, field, select } from "../common/controls.js";
import { div, el, present } from "../common/dom.js";
import { editionsOf, GAME_NAMES } from "../common/editions.js";
import { openPage } from "../common/page.js";
import { setAddress } from "../common/storage.js";
import { t } from "../common/words.js";
import { addressOf, follow } from "./address.js";
import { likenessOf, PARTS_OF } from "./catalogue.js";
import { fragmentOf, readWorkings } from "./workings.js";

/** @import { Box } from "./address.js" */

/** @param {Box} [only] the game that the address names */
export async function showList(only) {
  const boxes = only ? [only] : GAME_NAMES.map((game) => ({ game, fragment: "" }));
  const shelves = await Promise.all(boxes.map((box) => shelfOf(box, Boolean(only))));
  const main = await openPage("menu.parts", "parts");
  const both = only && div("row", button("parts", t("parts.both"), url("parts")));
  main.append(el("p", { class: "parts-about" }, t("parts.about")), ...present([...shelves, both]));
}

/**
 * @param {Box} box
 * @param {boolean} alone whether the address is this game's
 */
async function shelfOf({ game, fragment }, alone) {
  const offers = (await editionsOf(game)).map(({ label, edition }) => ({ label, odds: fragmentOf(edition) }));
  const damaged = fragment !== "" && !readWorkings(game, fragment);
  const asked = fragment && !damaged ? fragment : offers[0].odds;
  if (!offers.some(({ odds }) => odds === asked)) offers.push({ label: t("parts.from-link"), odds: asked });

  const tiles = div("part-tiles");
  /** @param {string} odds */
  const show = (odds) => {
    const box = { game, fragment: odds === offers[0].odds ? "" : odds };
    // A kept edition was checked by the server, so only storage that was tampered with has no workings.
    const workings = readWorkings(game, odds);
    const links = PARTS_OF[game].map((part) => {
      const link = { class: "part-tile", href: addressOf(box, part), onclick: follow };
      return workings && el("a", link, likenessOf(part, workings), el("span", {}, t(`parts.${part}`)));
    });
    tiles.replaceChildren(...present(links));
    return box;
  };
  const choice = select(
    offers.map(({ label }, i) => [String(i), label]),
    String(offers.findIndex(({ odds }) => odds === asked)),
    (i) => {
      const box = show(offers[Number(i)].odds);
      if (alone) setAddress(addressOf(box));
    },
  );
  show(asked);
  return el(
    "section",
    { class: `sheet part-shelf ${game}` },
    div("row", el("h2", {}, t(`game.${game}`)), field(t("parts.edition"), choice)),
    damaged && el("p", { class: "problem", role: "alert" }, t("parts.damaged")),
    tiles,
  );
}
