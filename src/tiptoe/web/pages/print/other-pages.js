/** The pages of a kit whose letters its font lacks. A browser has fonts for every script, so it prints them. */

import { loadGame } from "../../games/registry.js";
import { language, languages, t } from "../../i18n/i18n.js";
import { wordCards } from "../../shell/word-cards.js";
import { loadArt, picture } from "../../ui/art.js";
import { div, el } from "../../ui/dom.js";
import { isInTheFont } from "./alphabet.js";

/** @import { Offer } from "../../backends/editions.js" */
/** @import { Entry, PrintedKit } from "../../games/manifest.js" */
/** @import { Values } from "../../i18n/i18n.js" */
/** @import { App } from "../../shell/app.js" */
/** @import { Edition, Look } from "../../types.js" */

/**
 * Whatever the PDF leaves out, in the page's language.
 * @param {App} app
 * @param {Offer} board
 * @param {{language: string, words: string[], look?: Look, base?: string}} order
 * @returns {Promise<Node[]>}
 */
export async function otherPagesOf(
  app,
  { edition, label, shipped },
  { language: code, words, look = {}, base },
) {
  /** @type {{printedKit: (edition: Edition) => PrintedKit}} */
  const { printedKit } = await import(`../../games/${edition.game}/printed-kit.js`);
  const kit = printedKit(edition);
  const isWordless = !isInTheFont(languages()[code]);
  const names = kit.names.flatMap((name, i) => (isInTheFont(name) ? [] : nameLabel(i + 1, name)));
  const cards = words.every(isInTheFont) ? [] : await cardPages(app, words);
  if (!isWordless && !names.length && isInTheFont(edition.name)) return cards;

  const [game] = await Promise.all([loadGame(edition.game, look), loadArt("children")]);
  const values = { ...game.valuesOf(look), ...kit.values };
  /** @type {Entry[]} */
  const rules = [...kit.rules, ["children/mia-face", "kit.together", `kit.together.${edition.game}`]];
  /** @type {Entry[]} */
  const pieces = [
    ["icons/editor", "kit.board", "kit.board.joining"],
    ["icons/again", "kit.spinner"],
    ["children/mia", "kit.figures"],
    ...kit.pieces,
  ];
  if (base) pieces.push(["icons/parts", "kit.parts"]);
  if (words.length) pieces.push(["icons/words", "kit.words"]);
  const title = [
    el("h1", {}, game.titleOf(look)),
    el("h2", {}, el("bdi", {}, shipped ? label : edition.name)),
  ];
  const labels = names.length > 0 && div("name-labels", el("p", {}, t("kit.labels")), ...names);
  const sheets = isWordless
    ? [
        [...title, el("p", {}, t("kit.players")), ...entries(rules, values)],
        [el("p", {}, t("kit.making")), ...entries(pieces, values), labels],
      ]
    : [[...title, labels]];
  return [...sheets.map((sheet) => el("section", { class: "kit-sheet" }, ...sheet)), ...cards];
}

/**
 * The drawings are what joins the words to the PDF's wordless pieces.
 * @param {Entry[]} all
 * @param {Values} values
 */
function entries(all, values) {
  return all.map(([drawing, heading, text = `${heading}.note`]) =>
    div("kit-entry", picture(drawing), el("h3", {}, t(heading, values)), el("p", {}, t(text, values))),
  );
}

/**
 * @param {number} number which the PDF has in the name's place
 * @param {string} name
 */
function nameLabel(number, name) {
  return div("name-label", el("b", {}, String(number)), el("bdi", {}, name));
}

/**
 * @param {App} app
 * @param {string[]} words
 */
async function cardPages(app, words) {
  const matches = await app.backend.matchPictures(words, language());
  const media = Object.fromEntries(matches.map(({ word, picture }) => [word, picture ?? ""]));
  return [await wordCards(app, [{ words, media }]), el("small", {}, t("words.picture.credit"))];
}
