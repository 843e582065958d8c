/** The pages of a kit whose letters its font lacks. A browser has fonts for every script, so it prints them. */

import { loadGame } from "../../games/registry.js";
import { language, languages, t } from "../../i18n/i18n.js";
import { wordCards } from "../../shell/word-cards.js";
import { el } from "../../ui/dom.js";

/** @import { App } from "../../shell/app.js" */
/** @import { Edition, Look } from "../../types.js" */

/**
 * printing/order.py tells it in the same way.
 * @param {string} code
 */
export function isInTheFont(code) {
  return /^[\p{sc=Latin}\p{sc=Cyrillic}]/u.test(languages()[code]);
}

/**
 * In the page's language.
 * @param {Edition} edition
 * @param {Look} look
 */
export async function rulesPage(edition, look) {
  const game = await loadGame(edition.game);
  /** @type {{printedRules: import("../../games/manifest.js").PrintedRules}} */
  const { printedRules } = await import(`../../games/${edition.game}/printed-rules.js`);
  const values = game.valuesOf(look);
  const rules = [...printedRules(edition), ["kit.together", `kit.together.${edition.game}`]];
  return el(
    "section",
    { class: "printed-rules" },
    el("h1", {}, game.titleOf(look)),
    el("p", {}, t("kit.players")),
    ...rules.flatMap(([heading, text]) => [el("h2", {}, t(heading, values)), el("p", {}, t(text, values))]),
    el("p", {}, t("kit.making")),
  );
}

/**
 * @param {App} app
 * @param {string[]} words
 */
export async function cardPages(app, words) {
  const matches = await app.backend.matchPictures(words, language());
  const media = Object.fromEntries(matches.map(({ word, picture }) => [word, picture ?? ""]));
  return [await wordCards(app, [{ words, media }]), el("small", {}, t("words.picture.credit"))];
}
