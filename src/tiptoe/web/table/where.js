/** Answers "where is everyone?" for a player who cannot see the board. */

import { t } from "../i18n/i18n.js";
import { namesOf } from "../stage/characters.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { sentence } from "../ui/language.js";

/** @import { Values } from "../i18n/i18n.js" */
/** @import { Session } from "./session.js" */

/**
 * A sentence for each player, and one for whose turn it is.
 * @param {Session} session
 * @returns {[string, Values][]}
 */
function whereabouts({ stage, table: { state } }) {
  /** @type {[string, Values][]} */
  const places = stage.characters.map((character) => {
    const [key, values] = stage.view.where(state, character.seat);
    return [key, { ...namesOf(character), ...values }];
  });
  return [
    ...places,
    [
      state.next ? "prompt.watch" : state.winner === null ? "line.everyone-won" : "line.won",
      namesOf(stage.characters[state.turn]),
    ],
  ];
}

/**
 * From the menu. The caption has no room for all of it, so it is also put on a sheet.
 * @param {Session} session
 */
export function tellWhere(session) {
  narrate(session);
  openDialog(t("where"), ...whereabouts(session).map((line) => el("p", {}, sentence(...line))));
}

/** @param {Session} session */
function narrate(session) {
  const { story } = session.stage;
  story.recite(whereabouts(session));
  if (session.stage.glow.isOffering) story.repeatPrompt();
}

/**
 * It is seen only while it has the focus.
 * @param {Session} session
 */
export function whereButton(session) {
  return el("button", { type: "button", class: "where button", onclick: () => narrate(session) }, t("where"));
}
